import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A poor network between a page and a test's server: it can be slow, or leave connections without a word. */
export async function relayTo(server) {
  const links = new Set();
  const relay = { delay: 0, toIgnore: 0 };
  const listener = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    const link = { isDead: relay.toIgnore-- > 0, ends: [near, far] };
    links.add(link);
    for (const [from, to] of [link.ends, link.ends.toReversed()]) {
      from.on("data", (data) => link.isDead || setTimeout(() => to.write(data), relay.delay));
      from.on("close", () => link.isDead || setTimeout(() => to.end(), relay.delay));
      from.on("error", () => undefined);
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return Object.assign(relay, {
    through: (link) => link.replace(`:${server.port}/`, `:${listener.address().port}/`),
    dropSilently: () => links.forEach((link) => (link.isDead = true)),
    close() {
      listener.close();
      links.forEach(({ ends }) => ends.forEach((end) => end.destroy()));
    },
  });
}

/** Every frame that a page is sent from now on. */
export function framesOf(page) {
  const frames = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (payload.startsWith('42["frame"')) frames.push(JSON.parse(payload.slice(2))[1]);
    }),
  );
  return frames;
}
