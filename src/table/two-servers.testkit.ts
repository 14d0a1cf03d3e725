import { testServer, VirtualTime } from "./table.testkit.ts";

/** Two servers on one store and one virtual clock. A frozen one runs no timer and hears nothing. */
export async function twoServers({ store, push } = {}) {
  const network = { isUp: true };
  const listeners = new Set();
  const servers = [];
  const time = new VirtualTime();
  for (const name of ["one", "other"]) {
    const others = (table) =>
      [...listeners].filter(
        (to) => network.isUp && to.table === table && to.server !== server && !to.server.overdue,
      );
    const relay = {
      subscribe(table, receive) {
        const listener = { server, table, receive };
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      async publish(table, message) {
        for (const { receive } of others(table)) setImmediate(receive, { ...message, server: name });
        return others(table).length;
      },
    };
    const after = (wait, run) => time.after(wait, () => (server.overdue ? server.overdue.push(run) : run()));
    const server = await testServer({
      store: servers[0]?.store ?? store,
      push,
      scheduler: { now: time.now, after },
      relay,
    });
    server.freeze = () => (server.overdue = []);
    server.thaw = () => {
      const overdue = server.overdue;
      server.overdue = null;
      for (const run of overdue) run();
    };
    servers.push(server);
  }
  return { one: servers[0], other: servers[1], time, network };
}
