import { Bench } from "tinybench";
import { checkEdition } from "../src/editions/check.ts";
import { builtInEdition } from "../src/editions/folder.ts";
import { EDITION_LIMITS } from "../src/editions/limits.ts";
import { MANIFEST } from "../src/editions/manifest.ts";
import { readZip } from "../src/editions/intake.ts";
import { zipOf } from "../src/editions/zip.ts";
import type { EditionFiles } from "../src/engine/game.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { findGame } from "../src/games/index.ts";

const game = findGame("death-star");
const builtIn = builtInEdition(game.id);
const spare = EDITION_LIMITS.text - Buffer.byteLength(Object.values(builtIn).join(""));

/** The built-in edition, with one file padded until the whole is at the size limit. */
function padded(file: string, filler: string): EditionFiles {
  return { ...builtIn, [file]: builtIn[file] + filler.repeat(Math.floor(spare / filler.length)) };
}

const EDITIONS: Record<string, EditionFiles> = {
  "built-in": builtIn,
  "1 MB, long rows": padded("tape.csv", `intro,both,,,${"A long speech. ".repeat(13)}${" ".repeat(1100)}\n`),
  "1 MB, empty rows": padded("tape.csv", "\n"),
  "1 MB, wrong rows": padded("tape.csv", `inrto,bth,holdr,${"may mvoe 3; ".repeat(30)},${"x".repeat(300)}\n`),
  "1 MB, YAML comments": padded(MANIFEST, "# A note to myself about the board.\n"),
  "1 MB, YAML empty lines": padded(MANIFEST, "\n"),
  "1 MB, YAML settings": padded(MANIFEST, "a: [b]\n"),
  "200 MB unpacked": { "tape.csv": " ".repeat(200 * EDITION_LIMITS.text) },
};

async function verdictOn(zip: Uint8Array): Promise<string> {
  try {
    checkEdition(game, await readZip(zip), builtIn);
    return "accepted";
  } catch (fault) {
    if (fault instanceof Refusal) return "refused";
    throw fault;
  }
}

/** In milliseconds. Unlike the wall clock, it leaves out what else the machine is doing. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const bench = new Bench({ now: processorTime, iterations: 5, time: 0, warmup: false, throws: true });
for (const [name, files] of Object.entries(EDITIONS)) {
  const zip = await zipOf(files);
  bench.add(`${name} (${await verdictOn(zip)})`, () => verdictOn(zip));
}
const medians = (await bench.run()).map(({ name, result }) => ({
  name,
  ms: "latency" in result ? result.latency.p50 : NaN,
}));
const [baseline] = medians;
console.table(
  medians.map(({ name, ms }) => ({
    name,
    ms: Math.round(ms),
    "× built-in": Math.round(ms / (baseline?.ms ?? NaN)),
  })),
);
