import { describe, expect, test } from "vitest";
import { builtInEdition } from "../../editions/folder.ts";
import { range } from "../../engine/lists.ts";
import { localTransport } from "../../local/local-transport.testkit.ts";
import { tokenIn } from "../../protocol/roles.ts";
import { serve } from "../../server/server.testkit.ts";
import { portraitTaken } from "../../table/text.ts";
import { httpTransport } from "../../web/transport/http-transport.ts";

const NO_CLUB = { isMissing: true, message: expect.stringContaining("No club opens with this link") };
const named = (...names) => names.map((name) => ({ name }));

async function createTable(api, request) {
  const table = await api.createTable({
    game: "avatar",
    seats: named("Ann", "Ben"),
    tempo: "instant",
    ...request,
  });
  return { id: table.id, tokens: table.seats.map((seat) => seat?.token), host: tokenIn(table.links.host) };
}

/** A game of two that the first seat wins, because the second resigns. */
async function playGame(api, request) {
  const table = await createTable(api, request);
  await api.command(table.id, table.tokens[1], { type: "resign" });
  return table;
}

/** Eve takes the open seat of a club's table, and loses. */
async function playWithEve(api, club) {
  const table = await api.createTable({ game: "avatar", club: club.token, seats: [{ name: "Ann" }, {}] });
  const { token: eve } = await api.command(table.id, tokenIn(table.links.invite), {
    type: "claim",
    name: "Eve",
  });
  await api.command(table.id, eve, { type: "resign" });
  expect(await club.scores()).toEqual(["Ann 1/1", "Eve 0/1"]);
  return { id: table.id, host: tokenIn(table.links.host), eve };
}

async function newClub(api) {
  const club = await api.createClub("Friday");
  const history = (token = club.token) => api.clubHistory(club.id, token);
  return {
    ...club,
    history,
    send: (command, token = club.token) => api.clubCommand(club.id, token, command),
    async scores() {
      const { members, standings } = await history();
      const nameOf = (member) => members.find(({ id }) => id === member).name;
      return standings.map(({ member, wins, played }) => `${nameOf(member)} ${wins}/${played}`);
    },
  };
}

describe.each([
  ["over worker messages and IndexedDB", localTransport],
  ["over HTTP", async () => httpTransport((await serve()).address)],
])("a club %s", (_how, open) => {
  test("counts its tables and their rematches, by its members' names", async () => {
    const api = await open();
    const club = await newClub(api);
    const { id, host, tokens } = await playGame(api, { club: club.token });
    const { next } = await api.command(id, host, { type: "rematch" });
    await club.send({ type: "rename-member", member: 1, name: "Benjamin" });
    expect((await api.clubNow(club.id, club.token)).table.id).toBe(next);
    expect(await api.tableClub(next, tokens[1])).toMatchObject({ name: "Friday", lastWinners: [0] });
    await api.command(next, tokens[0], { type: "resign" });
    await playGame(api, { club: club.token, seats: named("ANN", "Cy") });
    expect(await club.scores()).toEqual(["Ann 2/3", "Benjamin 1/2", "Cy 0/1"]);
    expect((await api.clubNow(club.id, club.token)).table).toBeNull();
  });

  test("is kept from a night, with the games so far, however often that is asked", async () => {
    const api = await open();
    const { id, host, tokens } = await playGame(api);
    const { next } = await api.command(id, host, { type: "next-game", game: "naboo" });
    await api.command(next, tokens[0], { type: "rename", name: "Annie" });
    await api.command(next, host, { type: "start" });
    await api.command(next, tokens[1], { type: "resign" });
    const [club, other] = [await newClub(api), await newClub(api)];
    const keep = ({ token }, as = host) => api.tableClubCommand(next, as, { type: "keep", club: token });
    await expect(keep(club, tokens[1])).rejects.toThrow("Only the table's host");
    await Promise.all([keep(club), keep(club)]);
    expect(await club.scores()).toEqual(["Annie 2/2", "Ben 0/2"]);
    expect((await club.history()).nights).toMatchObject([[{ game: "avatar" }, { game: "naboo" }]]);
    await expect(keep(other)).rejects.toThrow("another club");
    await club.send({ type: "delete" });
    await keep(other);
    expect(await other.scores()).toEqual(["Annie 2/2", "Ben 0/2"]);
  });

  test("puts a known device in its place, and a new one only by the host's link", async () => {
    const api = await open();
    const club = await newClub(api);
    const first = await createTable(api, { club: club.token });
    await api.command(first.id, first.tokens[1], { type: "portrait", portrait: "koala" });
    await api.command(first.id, first.tokens[1], { type: "resign" });
    const enrol = ({ id, tokens }) => api.tableClubCommand(id, tokens[1], { type: "enrol" });
    const { token: key } = await enrol(first);
    expect(await enrol(first)).toEqual({ token: key, member: 1 });
    expect(await enrol(await playGame(api, { club: club.token, seats: named("Ann", "Cy") }))).toMatchObject({
      member: 2,
    });
    expect((await club.history(key)).you).toBe(1);
    await expect(club.send({ type: "delete" }, key)).rejects.toThrow("Only the club's host");
    await expect(api.clubFile(club.id, key)).rejects.toThrow("Only the club's host");

    const night = await createTable(api, { club: club.token, seats: named("Ben", "Ann"), lobby: true });
    const takePlace = (as) => api.tableClubCommand(night.id, as, { type: "take-place" });
    const { token } = await takePlace(key);
    await expect(
      api.command(night.id, night.tokens[1], { type: "portrait", portrait: "koala" }),
    ).rejects.toThrow(portraitTaken);
    await expect(api.command(night.id, night.tokens[0], { type: "ready" })).rejects.toThrow("does not open");
    expect((await takePlace(key)).token).toBe(token);

    const { token: newKey } = await club.send({ type: "member-link", member: 1 });
    await expect(takePlace(key)).rejects.toMatchObject(NO_CLUB);
    const { token: newToken } = await takePlace(newKey);
    await api.command(night.id, night.host, { type: "start" });
    await api.command(night.id, newToken, { type: "resign" });
    expect(await club.scores()).toEqual(["Ann 3/3", "Cy 0/1", "Ben 0/2"]);
    expect(await enrol(await createTable(api, { club: club.token }))).toEqual({});
  });

  test("does not take back a removed member through their old seat, or its rematch", async () => {
    const api = await open();
    const club = await newClub(api);
    const { id, host, eve } = await playWithEve(api, club);
    await club.send({ type: "remove-member", member: 1 });
    const { next } = await api.command(id, host, { type: "rematch" });
    for (const table of [id, next])
      expect(await api.tableClubCommand(table, eve, { type: "enrol" })).toEqual({});
    await api.command(next, eve, { type: "resign" });
    expect(await club.scores()).toEqual(["Ann 2/2"]);
  });

  test("follows someone who took an open seat through a change of name", async () => {
    const api = await open();
    const club = await newClub(api);
    const { id, host, eve } = await playWithEve(api, club);
    await club.send({ type: "rename-member", member: 1, name: "Evelyn" });
    const { next } = await api.command(id, host, { type: "rematch" });
    await api.command(next, eve, { type: "resign" });
    expect(await club.scores()).toEqual(["Ann 2/2", "Evelyn 0/2"]);
  });

  test("can forget every phone with its link, and then only a new night gives out keys", async () => {
    const api = await open();
    const club = await newClub(api);
    const enrol = (table, token) => api.tableClubCommand(table, token, { type: "enrol" });
    const replace = (forgetPhones) => ({ type: "replace-link", id: crypto.randomUUID(), forgetPhones });
    const old = await playGame(api, { club: club.token });
    const keys = [await club.send({ type: "member-link", member: 0 }), await enrol(old.id, old.tokens[1])];
    const { token: second } = await club.send(replace(false));
    for (const [member, key] of keys.entries()) expect((await club.history(key.token)).you).toBe(member);

    const forget = replace(true);
    const { token } = await club.send(forget, second);
    const { next } = await api.command(old.id, old.host, { type: "rematch" });
    await api.tableClubCommand(next, old.host, { type: "keep", club: token });
    for (const table of [old.id, next]) expect(await enrol(table, old.tokens[1])).toEqual({});
    for (const key of keys) await expect(club.history(key.token)).rejects.toMatchObject(NO_CLUB);

    const [started, kept] = [await playGame(api, { club: token }), await playGame(api)];
    await api.tableClubCommand(kept.id, kept.host, { type: "keep", club: token });
    const fresh = [await enrol(started.id, started.tokens[0]), await enrol(kept.id, kept.tokens[1])];
    // The same command again, as after a lost answer, forgets nothing more.
    await club.send(forget, second);
    for (const [member, key] of fresh.entries()) expect((await club.history(key.token)).you).toBe(member);
  });

  test("lets a member join a table that has no place for them", async () => {
    const api = await open();
    const club = await newClub(api);
    await playGame(api, { club: club.token });
    const { token: key } = await club.send({ type: "member-link", member: 1 });
    const { id } = await createTable(api, { club: club.token, seats: [{ name: "Ann" }, {}], lobby: true });
    const takePlace = (mayJoin) => api.tableClubCommand(id, key, { type: "take-place", mayJoin });
    await expect(takePlace(false)).rejects.toThrow("No place is kept for Ben");
    expect((await api.tableClub(id, (await takePlace(true)).token)).members).toEqual([0, 1]);
  });

  test("marks house rules and seeds, offers its boxes again, and counts no game of the day", async () => {
    const api = await open();
    const club = await newClub(api);
    const files = new FormData();
    files.append(
      "files",
      new Blob([builtInEdition("avatar")["edition.yaml"].replace(/^name:.*/m, "name: Ours")]),
      "edition.yaml",
    );
    const { id: edition } = await api.uploadEdition("avatar", files);
    const { options } = (await api.games()).find(({ id }) => id === "avatar");
    const [rule, spec] = Object.entries(options).find(([, { houseRule, perSeat }]) => houseRule && perSeat);
    await playGame(api, { club: club.token, edition });
    await playGame(api, { club: club.token, options: { [rule]: spec.choices.at(-1).value } });
    await playGame(api, { club: club.token, seed: 1 });
    const { nights, boxes } = await club.history();
    expect(nights[0].map(({ marks }) => marks)).toEqual([[], ["house-rules"], ["seed"]]);
    expect(boxes).toEqual([{ game: "avatar", edition, name: "Ours", played: 1 }]);

    const daily = { daily: new Date().toISOString().slice(0, 10), seats: named("Ann") };
    await expect(createTable(api, { ...daily, club: club.token })).rejects.toThrow("club");
    const table = await createTable(api, daily);
    const keeping = api.tableClubCommand(table.id, table.host, { type: "keep", club: club.token });
    await expect(keeping).rejects.toThrow("counts in no club");
  });

  test("cannot be read without a link, and has one link at a time", async () => {
    const api = await open();
    const [club, other] = [await newClub(api), await newClub(api)];
    const { id, tokens } = await playGame(api, { club: club.token });
    for (const [asked, token] of [
      [club.id, other.token],
      [club.id, tokens[0]],
      [club.id, ""],
      [id, club.token],
    ]) {
      for (const read of [api.clubHistory, api.clubNow, api.clubFile])
        await expect(read(asked, token)).rejects.toMatchObject(NO_CLUB);
      await expect(api.clubCommand(asked, token, { type: "delete" })).rejects.toMatchObject(NO_CLUB);
    }
    await expect(api.tableClub(id, undefined)).rejects.toThrow("Only those at the table");

    const replace = { type: "replace-link", id: crypto.randomUUID() };
    const { token } = await club.send(replace);
    expect((await club.send(replace)).token).toBe(token);
    await expect(club.history()).rejects.toMatchObject(NO_CLUB);
    await expect(createTable(api, { club: club.token })).rejects.toMatchObject(NO_CLUB);
    const file = await api.clubFile(club.id, token);
    expect(file).toMatchObject({ gamenight: "club", format: 1, name: "Friday", gamesPlayed: 1 });
    expect(JSON.stringify(file)).not.toMatch(/Hash|[cm]-[0-9a-f]{32}/);
    await club.send({ type: "delete" }, token);
    await expect(club.history(token)).rejects.toMatchObject(NO_CLUB);
  });

  test("keeps a result when its table is deleted, and remembers what it has heard", async () => {
    const api = await open();
    const club = await newClub(api);
    const { id, host } = await playGame(api, { club: club.token });
    for (const lines of [
      ["a", "b"],
      ["c", "a"],
    ])
      await api.tableClubCommand(id, host, { type: "heard", lines });
    expect((await api.tableClub(id, host)).heard).toEqual(["b", "c", "a"]);
    await api.command(id, host, { type: "delete" });
    expect(await club.scores()).toEqual(["Ann 1/1", "Ben 0/1"]);
  });

  test("has at most 50 members, and a table that would make more changes nothing", async () => {
    const api = await open();
    const club = await newClub(api);
    const lobby = (...names) => createTable(api, { club: club.token, seats: named(...names), lobby: true });
    await Promise.all(range(24).map((pair) => lobby(`A${pair}`, `B${pair}`)));
    await lobby("A0", "Number 49");
    await expect(lobby("Number 50", "Number 51")).rejects.toThrow("at most 50 members");
    expect((await club.history()).members).toHaveLength(49);
    await lobby("A0", "Number 50");
    expect((await club.history()).members).toHaveLength(50);
  });
});

test("the site's backup holds its clubs, and restoring it twice counts each game once", async () => {
  const tab = await localTransport();
  const club = await newClub(tab);
  await playGame(tab, { club: club.token });
  const older = await tab.saveBackup({});
  await playGame(tab, { club: club.token, seats: named("Cy", "Ann") });
  const history = await club.history();
  const newer = await tab.saveBackup({});

  const other = await localTransport();
  for (const { file } of [older, newer, newer, older]) await other.restoreBackup(file);
  const { standings, members } = await other.clubHistory(club.id, club.token);
  expect({ standings, members }).toEqual({ standings: history.standings, members: history.members });
});
