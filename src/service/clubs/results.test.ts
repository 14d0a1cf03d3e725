import { expect, test, vi } from "vitest";
import { Refusal } from "../../engine/refusal.ts";
import { testServer } from "../../table/table.testkit.ts";
import { hintFor } from "../hints.ts";
import { runTableClubCommand } from "./at-table.ts";
import { clubHistory, clubSummary, createClub } from "./clubs.ts";
import { releaseTable } from "./results.ts";

const WHERE = { address: "http://localhost/" };
const ANN_WON = [
  { name: "Ann", played: 1, wins: 1 },
  { name: "Ben", played: 1, wins: 0 },
];

async function clubAtTable(request) {
  const server = await testServer();
  const club = await createClub(server.service, "Friday", WHERE);
  const table = await server.createTable({ club: club.token, ...request });
  const members = async ({ service } = server) => (await clubSummary(service, club.id, club.token)).members;
  const history = () => clubHistory(server.service, club.id, club.token, WHERE);
  return { server, club, table, members, history };
}

async function addUp(player, points) {
  for (let point = 0; point < points; point++) await player.act("add");
}

/** The last move is stored, and then the server stops before it can store the result. */
async function winAndCrash({ server, table }) {
  const keepGame = vi
    .spyOn(server.store.clubs, "keepGame")
    .mockRejectedValue(new Refusal("Away", "unavailable"));
  await addUp(table.players[0], 10);
  await server.time.pass(0);
  expect(keepGame).toHaveBeenCalled();
  await server.service.tables.close();
  keepGame.mockRestore();
}

test("a result is stored as the game ends, before anyone asks for it", async () => {
  const { server, club, table } = await clubAtTable();
  await addUp(table.players[0], 10);
  await server.time.pass(0);
  expect(await server.store.clubs.games(club.id)).toMatchObject([{ result: { winners: [0] } }]);
});

async function claimAsEve({ server, table }) {
  await table.host.command("claim", { name: "Eve" });
  await server.time.pass(0);
}

const memberIds = ({ table }) => table.table.log.config.people.map(({ member }) => member);

test("whoever takes an open seat is tied to a member as the game starts", async () => {
  const night = await clubAtTable({ seats: [{ name: "Ann" }, {}] });
  await claimAsEve(night);
  expect(memberIds(night)).toEqual([0, 1]);
  expect(await night.members()).toMatchObject([{ name: "Ann" }, { name: "Eve", played: 0 }]);
});

test("if the club could not be reached then, they are tied as the game ends", async () => {
  const night = await clubAtTable({ seats: [{ name: "Ann" }, {}] });
  vi.spyOn(night.server.store.clubs, "replace").mockRejectedValueOnce(new Refusal("Away", "unavailable"));
  await claimAsEve(night);
  expect(memberIds(night)).toEqual([0, undefined]);
  await addUp(night.table.players[0], 10);
  await night.server.time.pass(0);
  expect(memberIds(night)).toEqual([0, 1]);
});

test("a result that a crash lost is found again, and two servers count it once", async () => {
  const night = await clubAtTable();
  await winAndCrash(night);
  const { store } = night.server;
  const servers = [await testServer({ store }), await testServer({ store })];
  expect(await Promise.all(servers.map(night.members))).toEqual([ANN_WON, ANN_WON]);
  expect(await store.clubs.games(night.club.id)).toHaveLength(1);
});

test("old tables are deleted only once a lost result has been found", async () => {
  const night = await clubAtTable();
  const abandoned = await night.server.createTable({ club: night.club.token });
  await winAndCrash(night);
  const server = await testServer({ store: night.server.store });
  const later = Date.now() + 1000;
  for (const id of await server.store.clubs.unfinishedIdleSince(later))
    await releaseTable(server.service, id);
  expect(await server.store.deleteIdleSince(later)).toEqual([abandoned.id]);
  expect(await night.members(server)).toEqual(ANN_WON);
});

test("a move that is taken back counts for nothing, and the last cannot be", async () => {
  const { table, members } = await clubAtTable();
  const [ann] = table.players;
  await addUp(ann, 9);
  await ann.command("undo");
  await addUp(ann, 1);
  expect(await members()).toMatchObject([{ played: 0 }, { played: 0 }]);
  await addUp(ann, 1);
  await expect(ann.command("undo")).rejects.toThrow("over");
  expect(await members()).toEqual(ANN_WON);
});

test("a bot is no member, and marks the game", async () => {
  const { table, members, history } = await clubAtTable({
    seats: [{ name: "Ann" }, { name: "Ben", bot: "easy" }],
  });
  await addUp(table.players[0], 10);
  expect(await members()).toEqual(ANN_WON.slice(0, 1));
  expect((await history()).nights[0][0]).toMatchObject({
    marks: ["bots", "seed"],
    seats: [{}, { bot: "easy" }],
  });
});

test("a hint marks the game, and is no step of it", async () => {
  const { server, table, history } = await clubAtTable({ seed: undefined });
  server.service.hint = async () => ({ action: { type: "add" }, why: "It scores." });
  await hintFor(server.service, table.id, table.tokens[0], "test");
  expect(table.table.log.seq).toBe(0);
  await addUp(table.players[0], 10);
  expect((await history()).nights[0][0].marks).toEqual(["hints"]);
});

test("a bot that stood in for a while marks the game, and a rematch has no seed", async () => {
  const { server, table, history } = await clubAtTable();
  table.players[1].leave();
  await table.host.command("stand-in", { seat: 1 });
  await (await server.join(table.id, table.tokens[1])).command("take-back");
  await addUp(table.players[0], 10);
  const { next } = await table.host.command("rematch");
  await addUp(await server.join(next, table.tokens[0]), 10);
  expect((await history()).nights[0].map(({ marks }) => marks)).toEqual([["bots", "seed"], []]);
});

test("a game from another's position counts in no club, though the rest of its night can", async () => {
  const server = await testServer();
  const club = await createClub(server.service, "Friday", WHERE);
  const { id, table, host, players, tokens } = await server.createTable();
  await table.log.append({ config: { ...table.log.config, origin: "position" } });
  await addUp(await server.join(id, players[0].token), 10);
  const keep = (at) =>
    runTableClubCommand(server.service, at, host.token, { type: "keep", club: club.token });
  await expect(keep(id)).rejects.toThrow("counts in no club");
  const { next } = await host.command("rematch");
  await addUp(await server.join(next, tokens[0]), 10);
  await keep(next);
  expect((await clubSummary(server.service, club.id, club.token)).members).toEqual(ANN_WON);
});
