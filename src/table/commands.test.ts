import { expect, test } from "vitest";
import { testServer } from "./table.testkit.ts";
import { sharedToken } from "./tokens.ts";

const names = ({ frame }) => frame.table.seats.map(({ name }) => name);

test("play starts when the last seat is claimed, and then the table is full", async () => {
  const server = await testServer();
  const { id, table, players } = await server.createTable({ seats: [{ name: "Ann" }, {}] });
  const invited = await server.join(id, sharedToken(table.log.config, "invite"));
  await expect(invited.command("claim", { name: "Ben", seat: 0 })).rejects.toThrow("That seat is taken");
  const claims = await Promise.allSettled(["Ben", "Cy"].map((name) => invited.command("claim", { name })));
  expect(claims[1].reason.message).toContain("full");
  expect((await server.join(id, claims[0].value.token)).frame).toMatchObject({ seat: 1, status: "playing" });
  expect(JSON.stringify(players[0].frames)).not.toContain(claims[0].value.token);
});

test("starting a lobby drops open seats, and people keep their own options", async () => {
  const server = await testServer();
  const seats = [{}, { name: "Ann" }, {}, { bot: "random" }];
  const { host, players } = await server.createTable({
    seats,
    lobby: true,
    options: { help: "some,none,some,some" },
  });
  await host.command("start");
  expect(names(host)).toEqual(["Ann", "Cog"]);
  expect(players[1].frame).toMatchObject({ seat: 0, table: { options: { help: ["none", "some"] } } });
});

test("seats come and go in the sizes that the game allows, and bots fill the rest", async () => {
  const { host } = await (await testServer()).createTable({ lobby: true });
  await expect(host.command("remove-seat", { seat: 1 })).rejects.toThrow("at least 2 seats");
  await host.command("add-seat");
  await expect(host.command("add-seat")).rejects.toThrow("at most 4 players");
  await host.command("remove-seat", { seat: 3 });
  expect(names(host)).toEqual(["Ann", "Ben"]);
  await host.command("add-seat");
  await host.command("set-seat", { seat: 2, bot: "random" });
  await host.command("start");
  expect(names(host)).toEqual(["Ann", "Ben", "Cog", "Sprocket"]);
});

test.each([
  "start",
  "configure",
  "add-seat",
  "remove-seat",
  "set-seat",
  "stand-in",
  "reissue",
  "next-game",
  "delete",
])("only the host can %s", async (type) => {
  const server = await testServer();
  const { id, table, players } = await server.createTable({ lobby: true });
  const tokens = [
    undefined,
    sharedToken(table.log.config, "screen"),
    sharedToken(table.log.config, "invite"),
  ];
  for (const client of [players[0], ...(await Promise.all(tokens.map((token) => server.join(id, token))))]) {
    await expect(client.command(type, { seat: 1 })).rejects.toThrow("Only the host can do that.");
  }
});

test("the host hands an absent seat to a bot, and its owner takes it back", async () => {
  const server = await testServer();
  const { id, tokens, host, players } = await server.createTable();
  await expect(host.command("stand-in", { seat: 0 })).rejects.toThrow("Ann is here");
  players[0].leave();
  await host.command("stand-in", { seat: 0 });
  await server.time.pass(0);
  expect(host.frame.waitingOn).toEqual([1]);
  const back = await server.join(id, tokens[0]);
  await expect(back.act("wave")).rejects.toThrow("A bot is playing for you");
  await back.command("take-back");
  await players[1].act("pass");
  await server.time.pass(0);
  expect(back.frame.actions).toHaveLength(4);
});

test("a reissued seat's old link stops working, and the table is told", async () => {
  const server = await testServer();
  const { id, tokens, host, players } = await server.createTable();
  const { token } = await host.command("reissue", { seat: 0 });
  expect(players[0].dismissal).toContain("may have been replaced");
  await expect(players[0].act("add")).rejects.toThrow("does not open this table");
  await expect(server.join(id, tokens[0])).rejects.toThrow("does not open this table");
  expect(players[1].frame.notices[0].text).toContain("new link for Ann");
  expect((await server.join(id, token)).frame.seat).toBe(0);
});

test("a rematch keeps every link and counts the wins, and two at once make one table", async () => {
  const server = await testServer();
  const { table, tokens, players, host } = await server.createTable();
  await expect(players[0].command("rematch")).rejects.toThrow("Finish this game first");
  await players[0].command("resign");
  await players[0].command("rematch");
  const [{ next }, other] = await Promise.all([players[1], host].map((client) => client.command("rematch")));
  expect([other.next, players[1].frame.table.next]).toEqual([next, next]);
  const { frame } = await server.join(next, tokens[1]);
  expect(frame).toMatchObject({ seat: 1, status: "playing", table: { earlierGames: 1 } });
  expect(frame.table.seats.map(({ wins }) => wins)).toEqual([0, 1]);
  expect((await server.join(next, sharedToken(table.log.config, "screen"))).frame.presence.screens).toBe(1);
});

test("a deleted table sends everyone away, and is gone from the store", async () => {
  const server = await testServer();
  const { id, host, players } = await server.createTable();
  await players[0].act("add");
  await host.command("delete");
  expect(players[1].dismissal).toContain("deleted");
  await expect(server.service.tables.open(id)).rejects.toThrow("no such table");
  expect(await server.store.rows(id, -1)).toEqual([]);
});

test("a next table that was deleted is created again", async () => {
  const server = await testServer();
  const { host, players } = await server.createTable();
  await players[0].command("resign");
  const mistake = await host.command("next-game", { game: "tally" });
  await (await server.join(mistake.next, host.token)).command("delete");
  const { next } = await host.command("rematch");
  expect((await server.join(next)).frame).toMatchObject({ status: "playing", table: { earlierGames: 1 } });
  expect(players[1].frame.table.next).toBe(next);
});

test("a stopped table goes on when a bot takes the last seat that it waits for", async () => {
  const { host, players } = await (await testServer()).createTable();
  await players[0].command("stop");
  await players[0].command("ready");
  players[1].leave();
  await host.command("stand-in", { seat: 1 });
  expect(players[0].frame.table.halt).toBeNull();
});

test.each([
  ["goes to a bot", "set-seat", { seat: 1, bot: "easy" }, ["none", "some", "none", "none"]],
  ["is opened", "set-seat", { seat: 1, bot: null }, ["none", "some", "none", "none"]],
  ["loses its bot", "set-seat", { seat: 2, bot: null }, ["none", "none", "some", "none"]],
  ["is filled by a bot at the start", "start", {}, ["none", "none", "none", "some"]],
  ["keeps its bot at another level", "set-seat", { seat: 2, bot: "hard" }, ["none", "none", "none", "none"]],
  ["is claimed while open", "claim", { name: "Cy" }, ["none", "none", "none", "none"]],
])("a seat's own option is for whoever it was set for: the seat %s", async (_what, type, rest, help) => {
  const seats = [{ name: "Ann" }, { name: "Ben" }, { bot: "random" }, {}];
  const { host } = await (await testServer()).createTable({ seats, lobby: true, options: { help: "none" } });
  await host.command(type, rest);
  expect(host.frame.table.options.help).toEqual(help);
});

test("someone who leaves takes their own option with them, and it follows one whose seat moves up", async () => {
  const seats = [{ name: "Ann" }, { name: "Ben" }, { name: "Cy" }, {}];
  const options = { help: "none,some,none,some" };
  const { host, players } = await (await testServer()).createTable({ seats, lobby: true, options });
  await players[0].command("leave");
  expect(host.frame.table.options.help).toEqual(["some", "some", "none", "some"]);
  await host.command("remove-seat", { seat: 0 });
  expect([names(host), host.frame.table.options.help]).toEqual([
    ["Ben", "Cy"],
    ["some", "none"],
  ]);
});
