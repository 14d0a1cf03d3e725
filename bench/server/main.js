// npm run bench:server [-- NAME… --against BUILT_CHECKOUT]
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { oneOf } from "../../src/engine/refusal.ts";
import { cluster } from "./cluster.js";
import { cues } from "./cues.ts";
import { failover } from "./failover.js";
import { latency } from "./latency.ts";
import { opening } from "./opening.ts";
import { scale } from "./scale.ts";
import { throughput } from "./throughput.js";

const BENCHMARKS = new Map(Object.entries({ latency, cues, throughput, scale, opening, cluster, failover }));
const options = { against: { type: "string", multiple: true, default: [] } };
const { positionals: asked, values: flags } = parseArgs({ options, allowPositionals: true });

// An exit, unlike a signal, stops the servers that were launched.
process.once("SIGTERM", () => process.exit(1));

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : BENCHMARKS.keys()) {
  const run = BENCHMARKS.get(name);
  if (!run) throw new Error(`There is no benchmark "${name}". Choose ${oneOf([...BENCHMARKS.keys()])}.`);
  console.log(`\n${name} (load average before it: ${loadavg()[0].toFixed(1)})`);
  console.table(await run(flags));
}
