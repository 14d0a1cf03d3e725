import { EVERY_GAME, SimulatedLoad, until } from "../../cluster/players.testkit.ts";
import { Gamenight, Postgres, Redis } from "../../cluster/processes.testkit.ts";
import { range } from "../../src/engine/lists.ts";

/** Three servers and eight tables. Each server in turn is killed, and started again once play has resumed. */
export async function failover() {
  const [postgres, redis] = await Promise.all([new Postgres().start(), new Redis().start()]);
  const flags = ["--database-url", await postgres.newDatabase(), "--redis-url", redis.url];
  const servers = await Promise.all(range(3).map(() => new Gamenight(...flags).start()));
  const addresses = servers.map(({ address }) => address);
  const load = new SimulatedLoad(addresses, [...EVERY_GAME, ...EVERY_GAME]);
  const rows = [];
  try {
    for (const server of servers) {
      await until(load.markProgress());
      const killedAt = Date.now();
      const displaced = await load.failOver(server);
      rows.push({
        "players moved": displaced.length,
        "ms until play": Date.now() - killedAt,
      });
      await server.start();
    }
  } finally {
    await load.stop();
    await Promise.all(servers.map((server) => server.dispose()));
    await Promise.all([postgres.dispose(), redis.dispose()]);
  }
  return rows;
}
