import { expect, test } from "vitest";
import { openClub } from "./table.testkit.ts";
import { sharedToken } from "./tokens.ts";

const names = ({ frame }) => frame.table.seats.map(({ name }) => name);

test("play starts when the last seat is claimed, and then the table is full and its code spent", async () => {
  const club = await openClub();
  const { id, table, guests } = await club.lay({ seats: [{ name: "Ann" }, {}] });
  const { joinCode } = table.header;
  expect(await club.tables.findByCode(` ${joinCode.toLowerCase()} `)).toBe(table);
  const invited = await club.join(id, sharedToken(table.room, "invite"));
  await expect(invited.command("claim", { name: "Ben", seat: 0 })).rejects.toThrow("That seat is taken");
  const claims = await Promise.allSettled(["Ben", "Cy"].map((name) => invited.command("claim", { name })));
  expect(claims[1].reason.message).toContain("full");
  expect((await club.join(id, claims[0].value.token)).frame).toMatchObject({ seat: 1, status: "playing" });
  expect(JSON.stringify(guests[0].frames)).not.toContain(claims[0].value.token);
  await expect(club.tables.findByCode(joinCode)).rejects.toThrow("stops working when play starts");
});

test("starting a lobby drops open seats, and people keep their own options", async () => {
  const club = await openClub();
  const seats = [{}, { name: "Ann" }, {}, { bot: "random" }];
  const { host, guests } = await club.lay({ seats, lobby: true, options: { help: "some,none,some,some" } });
  await host.command("start");
  expect(names(host)).toEqual(["Ann", "Cog"]);
  expect(guests[1].frame).toMatchObject({ seat: 0, table: { options: { help: ["none", "some"] } } });
});

test("seats come and go in the sizes that the game allows, and bots fill the rest", async () => {
  const { host } = await (await openClub()).lay({ lobby: true });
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
  const club = await openClub();
  const { id, table, guests } = await club.lay({ lobby: true });
  const tokens = [undefined, sharedToken(table.room, "screen"), sharedToken(table.room, "invite")];
  for (const guest of [guests[0], ...(await Promise.all(tokens.map((token) => club.join(id, token))))]) {
    await expect(guest.command(type, { seat: 1 })).rejects.toThrow("Only the host can do that.");
  }
});

test("the host hands an absent seat to a bot, and its owner takes it back", async () => {
  const club = await openClub();
  const { id, tokens, host, guests } = await club.lay();
  await expect(host.command("stand-in", { seat: 0 })).rejects.toThrow("Ann is here");
  guests[0].leave();
  await host.command("stand-in", { seat: 0 });
  await club.time.pass(0);
  expect(host.frame.waitingOn).toEqual([1]);
  const back = await club.join(id, tokens[0]);
  await expect(back.act("wave")).rejects.toThrow("A bot is playing for you");
  await back.command("take-back");
  await guests[1].act("pass");
  await club.time.pass(0);
  expect(back.frame.actions).toHaveLength(4);
});

test("a reissued seat's old link stops working, and the table is told", async () => {
  const club = await openClub();
  const { id, tokens, host, guests } = await club.lay();
  const { token } = await host.command("reissue", { seat: 0 });
  expect(guests[0].dismissal).toContain("may have been replaced");
  await expect(guests[0].act("add")).rejects.toThrow("does not open this table");
  await expect(club.join(id, tokens[0])).rejects.toThrow("does not open this table");
  expect(guests[1].frame.notices[0].text).toContain("new link for Ann");
  expect((await club.join(id, token)).frame.seat).toBe(0);
});

test("a rematch keeps every link and counts the wins, and two at once make one table", async () => {
  const club = await openClub();
  const { table, tokens, guests } = await club.lay();
  await expect(guests[0].command("rematch")).rejects.toThrow("Finish this game first");
  await guests[0].command("resign");
  const [{ next }, other] = await Promise.all(guests.map((guest) => guest.command("rematch")));
  expect([other.next, guests[1].frame.table.next]).toEqual([next, next]);
  const { frame } = await club.join(next, tokens[1]);
  expect(frame).toMatchObject({ seat: 1, status: "playing", table: { earlierGames: 1 } });
  expect(frame.table.seats.map(({ wins }) => wins)).toEqual([0, 1]);
  expect((await club.join(next, sharedToken(table.room, "screen"))).frame.presence.screens).toBe(1);
});

test("a deleted table sends everyone away, and is gone from the store", async () => {
  const club = await openClub();
  const { id, host, guests } = await club.lay();
  await guests[0].act("add");
  await host.command("delete");
  expect(guests[1].dismissal).toContain("deleted");
  await expect(club.tables.open(id)).rejects.toThrow("no such table");
  expect(await club.store.rows(id, -1)).toEqual([]);
});

test("a next table that was deleted is laid again", async () => {
  const club = await openClub();
  const { host, guests } = await club.lay();
  await guests[0].command("resign");
  const mistake = await club.tables.open((await host.command("next-game", { game: "tally" })).next);
  await club.tables.command(mistake, host.tokenHash, { type: "delete" });
  const { next } = await host.command("rematch");
  expect((await club.join(next)).frame).toMatchObject({ status: "playing", table: { earlierGames: 1 } });
  expect(guests[1].frame.table.next).toBe(next);
});

test("a stopped table goes on when a bot takes the last seat that it waits for", async () => {
  const { host, guests } = await (await openClub()).lay();
  await guests[0].command("stop");
  await guests[0].command("ready");
  guests[1].leave();
  await host.command("stand-in", { seat: 1 });
  expect(guests[0].frame.table.halt).toBeNull();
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
  const { host } = await (await openClub()).lay({ seats, lobby: true, options: { help: "none" } });
  await host.command(type, rest);
  expect(host.frame.table.options.help).toEqual(help);
});

test("someone who leaves takes their own option with them, and it follows one whose seat moves up", async () => {
  const seats = [{ name: "Ann" }, { name: "Ben" }, { name: "Cy" }, {}];
  const options = { help: "none,some,none,some" };
  const { host, guests } = await (await openClub()).lay({ seats, lobby: true, options });
  await guests[0].command("leave");
  expect(host.frame.table.options.help).toEqual(["some", "some", "none", "some"]);
  await host.command("remove-seat", { seat: 0 });
  expect([names(host), host.frame.table.options.help]).toEqual([
    ["Ben", "Cy"],
    ["some", "none"],
  ]);
});
