import { expect, test } from "vitest";
import { FAIR_WAIT } from "./absences.ts";
import { testServer } from "./table.testkit.ts";

const ID = "an id that nobody could guess";
const FOUR = [{ name: "Ann" }, { name: "Ben" }, { name: "Cy" }, { bot: "random" }];
const names = ({ frame }) => frame.table.seats.map(({ name }) => name);
const wins = ({ frame }) => Object.fromEntries(frame.table.people.map(({ name, wins }) => [name, wins]));

/** Ben has won one game, and everyone is in the lobby of the next. */
async function afterOneGame() {
  const server = await testServer();
  const first = await server.createTable();
  await first.players[0].command("resign");
  const { next } = await first.host.command("next-game", { game: "tally" });
  const [host, invited, ann, ben] = await Promise.all(
    [first.host.token, first.invite, ...first.tokens].map((token) => server.join(next, token)),
  );
  return { server, host, invited, ann, ben };
}

test("two people swap seats, and their wins and own options go with them", async () => {
  const { host, ann, ben } = await afterOneGame();
  await host.command("configure", { options: { help: "none,some" } });
  await ann.command("sit", { person: ann.frame.table.you, seat: 1 });
  expect([ann.frame.seat, ben.frame.seat]).toEqual([1, 0]);
  expect(host.frame.table.seats).toMatchObject([
    { name: "Ben", wins: 1 },
    { name: "Ann", wins: 0 },
  ]);
  expect(host.frame.table.options.help).toEqual(["some", "none"]);
  await expect(ann.command("sit", { person: ben.frame.table.you, seat: 1 })).rejects.toThrow(
    "only move yourself",
  );
});

test("someone who leaves and comes back under their name has their wins, but not the host's powers", async () => {
  const { server, host, invited, ben } = await afterOneGame();
  await host.command("make-host", { person: ben.frame.table.you });
  await ben.command("add-seat");
  await ben.command("leave");
  const { token } = await invited.command("claim", { name: "ben", seat: 3 });
  expect(wins(host)).toEqual({ Ann: 0, ben: 1 });
  await expect((await server.join(host.table.id, token)).command("start")).rejects.toThrow("Only the host");
});

test.each([
  ["ann ", "already called Ann"],
  ["A\u200Bnn", "already called Ann"],
  ["Ａｎｎ", "already called Ann"],
  ["COG", "already called Cog"],
  ["\u200B", "Nobody could see that name"],
  ["\u3164", "Nobody could see that name"],
  ["\u2800", "Nobody could see that name"],
])("the name %j is refused beside Ann and the bot Cog", async (name, reason) => {
  const seats = [{ name: "Ann" }, { name: "Ben" }, { bot: "easy" }, {}];
  const { host, players } = await (await testServer()).createTable({ seats });
  await expect(host.command("claim", { name })).rejects.toThrow(reason);
  await expect(host.command("wait", { name })).rejects.toThrow(reason);
  await expect(players[1].command("rename", { name })).rejects.toThrow(reason);
});

test("a table that is created with equal and invisible names tells them apart", async () => {
  const seats = [{ name: "Sam" }, { name: "sam " }, { name: "\u200B" }, { name: "Sam 2" }];
  const { host, players } = await (await testServer()).createTable({ seats });
  expect(names(host)).toEqual(["Sam", "sam 3", "Player 3", "Sam 2"]);
  await players[1].command("pause");
  expect(host.frame.notices[0].text).toBe("sam 3 paused the game.");
});

test("after a fair wait for the host, a guest starts, hands an absent seat to a bot and picks the next game", async () => {
  const server = await testServer();
  const { host, players, tokens } = await server.createTable({ lobby: true });
  const [ann, ben] = players;
  host.leave();
  await server.time.pass(FAIR_WAIT - 2000);
  await expect(ben.command("start")).rejects.toThrow("once the host has been away for a minute");
  ann.leave();
  await server.time.pass(2000);
  expect(ben.pulse.presence.longAway).toEqual({ host: true, seats: [] });
  await ben.command("start");
  await expect(ben.command("stand-in", { seat: 0 })).rejects.toThrow("Ann has only just gone");
  await server.time.pass(FAIR_WAIT);
  await ben.command("stand-in", { seat: 0 });
  for (const type of ["reissue", "delete"])
    await expect(ben.command(type, { seat: 0 })).rejects.toThrow("Only the host");
  await ben.command("resign");
  const { next } = await ben.command("next-game", { game: "tally" });
  const atNext = await server.join(next, tokens[1]);
  await atNext.command("start");
  expect(atNext.frame).toMatchObject({
    status: "playing",
    table: { seats: [{ standIn: true, wins: 1 }, {}] },
  });
});

test("a host who is here in person, without the host's link, keeps the lead", async () => {
  const server = await testServer();
  const { host, players } = await server.createTable({ lobby: true });
  await host.command("make-host", { person: players[0].frame.table.you });
  host.leave();
  await server.time.pass(2 * FAIR_WAIT);
  await expect(players[1].command("start")).rejects.toThrow("Only the host");
  await players[0].command("start");
  expect(players[1].frame.status).toBe("playing");
});

test("a rematch starts when every player has asked for it, and others see what each wants", async () => {
  const { players } = await (await testServer()).createTable();
  const [ann, ben] = players;
  await ann.command("resign");
  expect(await ben.command("rematch")).toEqual({});
  await expect(ben.command("rematch", { now: true })).rejects.toThrow("Only the host");
  await ann.command("wish", { game: "tally" });
  expect(ben.frame.table).toMatchObject({ next: null, people: [{ wish: "tally" }, { wish: "rematch" }] });
  const { next } = await ann.command("rematch");
  expect(ben.frame.table.next).toBe(next);
});

test("the host's pick of a game replaces a rematch in which nobody has moved, and leads its players on", async () => {
  const server = await testServer();
  const { host, players, tokens } = await server.createTable();
  await players[0].command("resign");
  const rematch = await server.join((await host.command("rematch")).next, tokens[0]);
  const { next } = await host.command("next-game", { game: "tally" });
  expect(rematch.frame).toMatchObject({ actions: [], table: { next } });
  await expect(rematch.act("add")).rejects.toThrow("moved on");
  const lobby = await server.join(next, tokens[0]);
  expect(lobby.frame).toMatchObject({ status: "waiting", table: { earlierGames: 1 } });
  expect(wins(lobby)).toEqual({ Ann: 0, Ben: 1 });
  await (await server.join(next, host.token)).command("start");
  await lobby.act("add");
  await expect(host.command("next-game", { game: "tally" })).rejects.toThrow("already being played");
});

test("a stand-in does not play the rematch for someone who is there", async () => {
  const server = await testServer();
  const { id, host, players, tokens } = await server.createTable();
  players[1].leave();
  await host.command("stand-in", { seat: 1 });
  await players[0].command("resign");
  await server.join(id, tokens[1]);
  const { frame } = await server.join((await host.command("rematch")).next);
  expect(frame.table.seats.map(({ standIn }) => standIn)).toEqual([false, false]);
});

test("a rematch does not wait again for a host who is long away", async () => {
  const server = await testServer();
  const { host, players, tokens } = await server.createTable();
  await players[0].command("resign");
  for (const client of [host, players[0]]) client.leave();
  await server.time.pass(FAIR_WAIT + 1000);
  const { frame } = await server.join((await players[1].command("rematch")).next, tokens[1]);
  expect(frame.table.seats.map(({ standIn }) => standIn)).toEqual([true, false]);
  expect(frame.presence.longAway.host).toBe(true);
});

test("a latecomer watches, and has a bot's seat in the next game", async () => {
  const server = await testServer();
  const { id, host, players, invite } = await server.createTable({ seats: FOUR });
  const invited = await server.join(id, invite);
  const [dee, eve] = [
    await invited.command("wait", { name: "Dee" }),
    await invited.command("wait", { name: "Eve" }),
  ];
  expect(players[0].frame.notices[0].text).toBe("Eve would like a seat in the next game.");
  expect((await server.join(id, dee.token)).frame).toMatchObject({ seat: null, view: { secret: null } });
  for (const player of players.slice(0, 3)) await player.command("resign");
  const { next } = await host.command("rematch");
  const [seated, waiting] = await Promise.all([dee, eve].map(({ token }) => server.join(next, token)));
  expect([seated.frame.status, names(seated)]).toEqual(["waiting", ["Ann", "Ben", "Cy", "Dee"]]);
  await expect(waiting.command("sit", { person: waiting.frame.table.you, seat: 0 })).rejects.toThrow(
    "would lose",
  );
  await seated.command("leave");
  expect(waiting.frame.seat).toBe(3);
});

test.each([
  ["claim", { name: "Dee" }],
  ["wait", { name: "Dee" }],
  ["add-seat", {}],
  ["remove-seat", { seat: 3 }],
  ["reissue", { seat: 0 }],
])("%s that is sent again under its id gets the first answer, also after a restart", async (type, rest) => {
  const server = await testServer();
  const seats = type === "add-seat" ? FOUR.slice(0, 2) : [{ name: "Ann" }, { name: "Ben" }, {}, {}];
  const { id, host } = await server.createTable({ seats, lobby: true });
  const [first, second] = await Promise.all([1, 2].map(() => host.command(type, { ...rest, id: ID })));
  const restarted = await (await testServer(server)).join(id, host.token);
  expect([second, await restarted.command(type, { ...rest, id: ID })]).toEqual([first, first]);
  expect(restarted.frame.seq).toBe(1);
});

test("a command with no id that asks for what is already so changes nothing, and is no error", async () => {
  const server = await testServer();
  server.askBot = async (_loaded, _level, { mustAct }) => (mustAct ? { type: "add" } : null);
  const { host, players } = await server.createTable({ seats: FOUR, lobby: true });
  async function twice(client, type, rest) {
    const first = await client.command(type, rest);
    const { seq } = host.table.log;
    expect([type, await client.command(type, rest), host.table.log.seq]).toEqual([type, first, seq]);
  }
  await twice(players[2], "leave");
  await twice(players[0], "ready");
  await twice(host, "start");
  await players[0].act("add");
  await twice(players[0], "undo", { seq: players[0].frame.seq });
  for (const type of ["pause", "resume", "stop", "ready"]) await twice(players[0], type);
  players[1].leave();
  await twice(host, "stand-in", { seat: 1 });
  await twice(players[1], "take-back");
  for (const player of players.slice(0, 2)) await twice(player, "resign");
  await server.time.pass(0);
  await twice(players[0], "rematch");
  await twice(host, "next-game", { game: "tally" });
  await twice(host, "delete");
});
