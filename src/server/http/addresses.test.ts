import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { connect, serve } from "../server.testkit.ts";
import { audienceOf } from "./audience.ts";
import { Lan } from "./lan.ts";
import { proxyTo } from "./proxy.testkit.ts";

const PUBLIC = "https://night.example.test/";
const FROM_THE_PAGE = { host: "night.example.test", origin: "https://night.example.test" };

/** A friend's browser, which reaches the server through a proxy that ends TLS. */
async function friendOf(server, proxyOptions) {
  const proxy = await proxyTo(server.address, { headers: { "x-forwarded-proto": "https" }, ...proxyOptions });
  onTestFinished(proxy.close);
  return {
    async request(path, body, from = "127.0.0.3") {
      const headers = { ...FROM_THE_PAGE, "content-type": "application/json" };
      const options = { method: body ? "POST" : "GET", headers, localAddress: from, agent: false };
      const sent = httpRequest(new URL(path, proxy.address), options).end(JSON.stringify(body));
      const [response] = await once(sent, "response");
      return { status: response.statusCode, body: await json(response) };
    },
    sit: ({ id, seats }, seat) =>
      connect(proxy.address, { table: id, token: seats[seat].token }, { extraHeaders: FROM_THE_PAGE }),
  };
}

async function serveThroughTunnel() {
  const server = await serve();
  await server.request("api/tunnel", { address: " night.example.test " });
  return server;
}

const WAYS = {
  "a tunnel named in the page": serveThroughTunnel,
  "--trust-proxy": () => serve({ trustProxy: true }),
  "--public-url": () => serve({ publicUrl: new URL(PUBLIC) }),
};

for (const [way, start] of Object.entries(WAYS)) {
  test.each([
    ["keeps", false],
    ["replaces", true],
  ])(`with ${way}, a friend plays through a proxy that %s the Host`, async (_, changeOrigin) => {
    const server = await start();
    const friend = await friendOf(server, { changeOrigin });
    const table = await server.createTable();
    const { body: sharing } = await friend.request(`api/tables/${table.id}/sharing`);
    expect(sharing).toMatchObject({ address: PUBLIC, audience: "internet", canOpenLan: false });
    expect(sharing.controls).toBeUndefined();
    const seats = [await friend.sit(table, 0), await friend.sit(table, 1)];
    const mover = seats.find(({ frame }) => frame.actions.length > 0);
    expect(await mover.act(mover.frame.actions[0].action)).toMatchObject({ ok: true });
    expect((await friend.request("api/lan", {})).status).toBe(403);
    expect((await friend.request("api/tunnel", { address: "elsewhere.test" })).status).toBe(403);
  });
}

test("a tunnel is let in only while it is named, and the refusal says what to do", async () => {
  const server = await serve();
  const friend = await friendOf(server);
  expect((await friend.request("healthz")).body.message).toContain("Friends far away?");
  await server.request("api/tunnel", { address: PUBLIC });
  expect((await friend.request("healthz")).status).toBe(200);
  expect((await server.createTable()).links.invite.startsWith(PUBLIC)).toBe(true);
  await server.request("api/tunnel", { address: null });
  expect((await friend.request("healthz")).status).toBe(403);
  expect((await server.createTable()).links.invite.startsWith(server.address)).toBe(true);
});

test("through a tunnel each friend has limits of their own, and none reads the metrics", async () => {
  const server = await serveThroughTunnel();
  const friend = await friendOf(server);
  const guess = async (from) => (await friend.request("api/join", { code: "AAAAAA" }, from)).status;
  for (let tries = 0; tries < 10; tries++) await guess("127.0.0.3");
  expect([await guess("127.0.0.3"), await guess("127.0.0.4")]).toEqual([429, 404]);
  expect((await friend.request("metrics")).status).toBe(403);
  expect(await server.metric("gamenight_tables")).toBe(0);
});

test.each([
  ["", "such as https://example.org"],
  ["my tunnel", "such as https://example.org"],
  ["javascript://example.test", "such as https://example.org"],
  ["https://example.test/table/1", "with no path"],
  ["http://127.0.0.1:4263", "this computer's own address"],
])("%j is refused as a tunnel's address", async (address, cause) => {
  const { status, body } = await (await serve()).request("api/tunnel", { address });
  expect(status).toBe(400);
  expect(body.message).toContain(cause);
});

test("the home network is let in by a request with no body", async () => {
  const server = await serve();
  expect((await fetch(`${server.address}api/lan`, { method: "POST" })).status).toBe(200);
});

test("links move to another of the machine's addresses, and the first stays open", async () => {
  const server = createServer((_request, response) => response.end());
  let addresses = ["127.0.0.2", "127.0.0.3"];
  const lan = new Lan(server, () => addresses);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    lan.close();
    server.close().closeAllConnections();
  });
  const first = await lan.open();
  const second = await lan.open("127.0.0.3");
  expect(second).toBe(first.replace("127.0.0.2", "127.0.0.3"));
  expect(await lan.open()).toBe(second);
  for (const address of [first, second]) expect((await fetch(address)).status).toBe(200);
  await expect(lan.open("127.0.0.4")).rejects.toThrow("not one of this machine's addresses");
  addresses = ["127.0.0.2"];
  expect(await lan.open()).toBe(first);
});

test.each([
  ["192.168.1.20", "local-network"],
  ["10.0.0.7", "local-network"],
  ["[fd00::1]", "local-network"],
  ["laptop", "local-network"],
  ["laptop.local", "local-network"],
  ["100.101.102.103", "private-network"],
  ["93.184.216.34", "internet"],
  ["games.example.org", "internet"],
])("a link to %s is for the %s", (hostname, audience) => {
  expect(audienceOf(hostname)).toBe(audience);
});
