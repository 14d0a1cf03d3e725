import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder, serve } from "../server.testkit.ts";
import { readAllowList } from "./allow-list.ts";
import { startPushService } from "./push-service.testkit.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
vi.setConfig({ testTimeout: 60_000 });

async function mockService() {
  const service = await startPushService();
  onTestFinished(() => service.close());
  return service;
}

/** A server that may post only to a mock, with a game in which one player is to move and the other is away. */
async function game(settings = {}) {
  const mock = await mockService();
  const server = await serve({ pushServices: readAllowList(mock.origin), ...settings });
  const table = await server.createTable();
  const seat = (await server.join(table)).frame.waitingOn[0];
  const mover = await server.join(table, seat);
  const { token } = table.seats[1 - seat];
  const ask = (route, body, authorization = token) =>
    server.request(`api/tables/${table.id}/${route}`, body, { authorization });
  async function finishTurn(client = mover) {
    while (client.frame.waitingOn.includes(seat)) await client.act(client.frame.actions[0].action);
  }
  return { mock, server, table, seat, mover, ask, finishTurn, name: ["Ben", "Ann"][seat] };
}

/** All that servers log during this test. */
function captureLog() {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  return () => write.mock.calls.map(([line]) => line).join("");
}

const counted = (server, result) =>
  eventually(async () =>
    expect(await server.metric(`gamenight_turn_notices_total{result="${result}"}`)).toBe(1),
  );

test("a hidden page's player gets a signed, encrypted notice, and nobody else sees the subscription", async () => {
  const log = captureLog();
  const publicUrl = new URL("https://games.test/");
  const { mock, server, table, seat, mover, ask, finishTurn, name } = await game({
    logLevel: "info",
    publicUrl,
  });
  const subscription = mock.subscribe();
  expect(await ask("notices", subscription)).toEqual({ status: 200, body: { isOn: true } });
  const hidden = await server.join(table, 1 - seat);
  await hidden.socket.emitWithAck("sync", { seq: hidden.frame.seq, hidden: true });
  await finishTurn();
  await counted(server, "sent");

  const { key } = (await server.request("api/push-key")).body;
  expect(mock.received).toMatchObject([{ vapid: { key, aud: mock.origin, sub: "https://games.test/" } }]);
  expect(mock.received[0].notice).toEqual({
    title: expect.stringMatching(/^Your turn in .*Avatar/),
    body: `${name}, the table is waiting for you.`,
    stop: "Stop notices",
    table: table.id,
    path: `table/${table.id}`,
  });
  expect(JSON.stringify(mock.received[0].headers)).not.toContain(table.id);
  const replay = await server.request(`api/tables/${table.id}/replay`);
  const seen = JSON.stringify([mover.heard, replay.body]) + log();
  expect(log()).toContain("/api/tables/:id/notices");
  for (const secret of [mock.received[0].url, ...Object.values(subscription.keys)]) {
    expect(seen).not.toContain(secret);
  }
});

test("a redirect is not followed, even to a service on the list, and the log does not name the endpoint", async () => {
  const log = captureLog();
  const [first, second] = [await mockService(), await mockService()];
  const pushServices = readAllowList(`${first.origin},${second.origin}`);
  const { server, ask, finishTurn } = await game({ pushServices, logLevel: "warn" });
  first.answer = (response) => response.writeHead(307, { location: `${second.origin}/on` }).end();
  await ask("notices", first.subscribe());
  await finishTurn();
  await counted(server, "failed");
  expect([first.received.length, second.received.length]).toEqual([1, 0]);
  expect(log()).toContain("answered 307");
  expect(log()).not.toContain(first.received[0].url);
});

test("a subscription that is gone is dropped, and one whose service fails is kept", async () => {
  const { mock, server, ask, finishTurn } = await game();
  const [gone, failing] = [mock.subscribe(), mock.subscribe()];
  mock.answer = (response) => response.writeHead(gone.endpoint.endsWith(response.req.url) ? 410 : 503).end();
  for (const subscription of [gone, failing]) await ask("notices", subscription);
  await finishTurn();
  await counted(server, "failed");
  await eventually(async () => expect((await ask("notices/status", gone)).body).toEqual({ isOn: false }));
  expect((await ask("notices/status", failing)).body).toEqual({ isOn: true });
});

test("a push service that never answers holds up neither a move nor a restart", async () => {
  const { mock, server, table, seat, ask, finishTurn } = await game();
  const open = new Set();
  mock.answer = (response) => open.add(response.on("close", () => open.delete(response)));
  await ask("notices", mock.subscribe());
  await finishTurn();
  await eventually(() => expect(open.size).toBe(1));
  const told = await server.join(table, 1 - seat);
  expect(await told.act(told.frame.actions[0].action)).toMatchObject({ ok: true });
  expect(open.size).toBe(1);
  await server.close();
  await eventually(() => expect(open.size).toBe(0));
});

test("after a restart the keys are the same, and a service that has left the list is sent nothing", async () => {
  const data = scratchFolder();
  const { mock, server, table, seat, ask, finishTurn } = await game({ data });
  await ask("notices", mock.subscribe());
  const before = await server.request("api/push-key");
  await server.close();
  const restarted = await serve({ data, pushServices: readAllowList((await mockService()).origin) });
  expect(await restarted.request("api/push-key")).toEqual(before);
  await finishTurn(await restarted.join(table, seat));
  await counted(restarted, "failed");
  expect(mock.received).toEqual([]);
});

test("a subscription is refused with the reason if it is off the list, malformed or not a player's", async () => {
  const { mock, ask } = await game();
  const good = mock.subscribe();
  const withKey = (change) => ({ ...good, keys: { ...good.keys, ...change } });
  const refusals = [
    [(await mockService()).subscribe(), undefined, 403, "--push-services"],
    [{ ...good, endpoint: good.endpoint + "a".repeat(2000) }, undefined, 400, "2000 characters"],
    [{ ...good, endpoint: `${good.endpoint}\0` }, undefined, 400, "push subscription"],
    [withKey({ auth: "short" }), undefined, 400, "16 bytes"],
    [withKey({ p256dh: "B".repeat(87) }), undefined, 400, "P-256"],
    [good, "", 403, ""],
    [good, "s0", 403, ""],
  ];
  for (const [body, token, status, reason] of refusals) {
    expect(await ask("notices", body, token)).toMatchObject({
      status,
      body: { message: expect.stringContaining(reason) },
    });
  }
  expect((await ask("notices/status", good)).body).toEqual({ isOn: false });
});

test("with an empty list the server has no key, and takes no subscription", async () => {
  const { mock, server, ask } = await game({ pushServices: [] });
  expect((await server.request("api/push-key")).body).toEqual({ key: null });
  expect((await ask("notices", mock.subscribe())).body.message).toBe("This server sends no notifications.");
});
