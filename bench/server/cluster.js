import { Postgres, Redis } from "../../cluster/processes.testkit.ts";
import { sum } from "../../src/engine/lists.ts";
import { cpuOf, launchGamenight } from "./server-process.ts";
import { percentiles, playAtHumanPace, seatTables } from "./pace.ts";

const TABLES = 500;
const SECONDS = 20;

function cpuWithChildren(parent) {
  return sum([parent.child.pid, ...parent.childPids()].map(cpuOf));
}

/** The dearest case: two servers on PostgreSQL and Redis, with every table's players split between them. */
export async function cluster() {
  const [postgres, redis] = await Promise.all([new Postgres().start(), new Redis().start()]);
  const url = await postgres.newDatabase();
  const flags = ["--database-url", url, "--redis-url", redis.url];
  const servers = await Promise.all([launchGamenight(...flags), launchGamenight(...flags)]);
  let connections = 0;
  const balancer = {
    post: (...request) => servers[0].post(...request),
    get address() {
      return servers[connections++ % 2].address;
    },
  };
  const tables = await seatTables(balancer, TABLES);
  await playAtHumanPace(tables, SECONDS / 2);
  const readCpu = () => [
    sum(servers.map((server) => server.cpu())),
    ...[postgres, redis].map(cpuWithChildren),
  ];
  const before = readCpu();
  const times = await playAtHumanPace(tables, SECONDS);
  const [both, database, relay] = readCpu().map((cpu, index) =>
    Number(((cpu - before[index]) / times.length).toFixed(2)),
  );
  const { rows } = await postgres.query(
    url,
    "select pg_total_relation_size('steps') / count(*) as bytes from steps where seq > 0",
  );
  for (const table of tables) table.leave();
  await Promise.all(servers.map((server) => server.stop()));
  await Promise.all([postgres.dispose(), redis.dispose()]);
  const costs = { "servers' CPU ms a move": both, "PostgreSQL's": database, "Redis's": relay };
  return [{ tables: TABLES, ...percentiles(times), ...costs, "disk bytes a move": Number(rows[0].bytes) }];
}
