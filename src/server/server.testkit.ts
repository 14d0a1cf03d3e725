import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { onTestFinished } from "vitest";
import { startServer } from "./server.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gamenight-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A socket that keeps all that it is sent. */
export async function connect(address, auth, options = {}) {
  const { origin, pathname } = new URL("socket.io", address);
  const socket = io(origin, {
    path: pathname,
    transports: ["websocket"],
    auth,
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  const client = {
    socket,
    frames: [],
    heard: [],
    frame: null,
    act: (action, id = crypto.randomUUID()) =>
      socket.emitWithAck("act", { id, seq: client.frame.seq, action }),
    async until(isThere) {
      while (!isThere(client.frame)) await once(socket, "frame");
      return client.frame;
    },
  };
  socket.onAny((...message) => client.heard.push(message));
  socket.on("frame", (frame) => client.frames.push((client.frame = frame)));
  await new Promise((resolve, reject) => socket.once("frame", resolve).once("connect_error", reject));
  return client;
}

/** A server in this process, on a loopback port, for one test. */
export async function serve(settings = {}) {
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    data: settings.data ?? scratchFolder(),
    lanAddress: "127.0.0.2",
    trustProxy: false,
    allowSeed: true,
    tablesPerMinute: 1000,
    messagesPerSecond: 100_000,
    maxConnections: 1000,
    connectionsPerAddress: 1000,
    shotsPerSecond: 1000,
    logLevel: "silent",
    ...settings,
  });
  onTestFinished(() => server.close());
  return { ...server, ...clientOf(server.address) };
}

export function clientOf(address) {
  /** A GET, or with a body a POST. Text is sent as it is, and anything else as JSON. */
  async function request(path, body, headers = {}) {
    const sending = body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
    const response = await fetch(new URL(path, address), {
      headers: { "content-type": "application/json", ...headers },
      ...sending,
    });
    return { status: response.status, body: await response.json() };
  }

  const usual = { game: "avatar", seats: [{ name: "Ann" }, { name: "Ben" }], tempo: "instant", seed: 1 };
  return {
    request,
    async metric(name) {
      const lines = (await (await fetch(new URL("metrics", address))).text()).split("\n");
      return Number(lines.find((line) => line.startsWith(`${name} `)).slice(name.length));
    },
    /** Connects both seats, and makes the first move on offer. */
    async move(table) {
      const clients = [await this.join(table, 0), await this.join(table, 1)];
      const mover = clients.find(({ frame }) => frame.actions.length > 0);
      return mover.act(mover.frame.actions[0].action);
    },
    createTable: async (table) => (await request("api/tables", { ...usual, ...table })).body,
    join: ({ id, seats }, seat, options) =>
      connect(address, { table: id, token: seats[seat]?.token }, options),
  };
}
