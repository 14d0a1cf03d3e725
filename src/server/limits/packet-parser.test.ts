import { expect, test } from "vitest";
import { connect, serve } from "../server.testkit.ts";
import { packetParser, TOO_LARGE } from "./packet-parser.ts";

// It is not JSON, so a decoder that parsed it would throw.
const brackets = "[".repeat(1_000_000);

test.each([
  [`217["act",${brackets}`, { id: 17, data: [TOO_LARGE] }],
  [`2/other,5["act",${brackets}`, { nsp: "/other", id: 5, data: [TOO_LARGE] }],
  [`0{"table":${brackets}`, { data: { [TOO_LARGE]: true } }],
  ['21["sync",{"seq":0}]', { id: 1, data: ["sync", { seq: 0 }] }],
])("only a small packet's content is parsed (%#)", (text, packet) => {
  const decoded = [];
  new packetParser.Decoder().on("decoded", (each) => decoded.push(each)).add(text);
  expect(decoded).toMatchObject([packet]);
});

test("a message or a handshake that was not parsed is answered with the limit", async () => {
  const server = await serve();
  const table = await server.createTable();
  const { socket } = await server.join(table, 0);
  expect((await socket.emitWithAck("sync", brackets)).message).toContain("the limit is 8 KB");
  expect(await socket.emitWithAck("sync", { seq: 0 })).toEqual({ ok: true, seq: 0 });
  await expect(connect(server.address, { table: table.id, token: brackets })).rejects.toThrow(
    "the limit is 8 KB",
  );
});
