import { describe, expect, onTestFinished, test, vi } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { GAMES } from "../games/index.ts";
import { patched } from "../engine/patch.ts";
import { startMatch } from "../index.ts";
import { localTransport } from "../local/local-transport.testkit.ts";
import { tokenIn } from "../protocol/roles.ts";
import { serve } from "../server/server.testkit.ts";
import { httpTransport } from "../web/transport/http-transport.ts";

const PEOPLE = [{ name: "Ann" }, { name: "Ben" }];
const CARDS = "territory-cards.csv";
const PATIENTLY = { timeout: 150_000 };

async function createTable(api, request) {
  const table = await api.createTable({
    game: "avatar",
    seats: PEOPLE,
    tempo: "instant",
    seed: 1,
    ...request,
  });
  return { ...table, tokens: table.seats.map((seat) => seat?.token), hostToken: tokenIn(table.links.host) };
}

/** Resolves at the first frame, or at a dismissal. */
async function connect(api, auth) {
  const client = { frames: [], frame: null, dismissal: null };
  const connection = api.connect(auth, {
    connected: vi.fn(),
    lost: vi.fn(),
    postponed: vi.fn(),
    pulse: vi.fn(),
    frame: (frame) => client.frames.push((client.frame = frame)),
    dismissed: ({ message }) => (client.dismissal = message),
  });
  onTestFinished(() => connection.close());
  client.act = (action, id = crypto.randomUUID()) =>
    new Promise((resolve) => connection.act({ id, seq: client.frame.seq, action }, resolve));
  client.sync = (seq) => new Promise((resolve) => connection.sync(seq, resolve));
  await vi.waitUntil(() => client.frame ?? client.dismissal, PATIENTLY);
  return client;
}

/** A new table with both people connected. `mover` has the first move. */
async function startGame(api, request) {
  const table = await createTable(api, request);
  const clients = await Promise.all(table.tokens.map((token) => connect(api, { table: table.id, token })));
  const seat = clients.findIndex(({ frame }) => frame.actions.length > 0);
  return { ...table, seat, mover: clients[seat], other: clients[1 - seat] };
}

function editedCards(from, to) {
  const form = new FormData();
  form.append("files", new Blob([builtInEdition("avatar")[CARDS].replace(from, to)]), CARDS);
  return form;
}

describe.each([
  ["over worker messages and IndexedDB", localTransport],
  ["over HTTP and Socket.IO", async () => httpTransport((await serve()).address)],
])("the service %s", (_how, open) => {
  test("lists the games, with each one's events and built-in edition", async () => {
    const api = await open();
    expect((await api.games()).map(({ id }) => id)).toEqual(GAMES.map(({ id }) => id));
    for (const game of GAMES) {
      expect(await api.eventTraits(game.id)).toEqual(game.events);
      expect(await api.builtInEdition(game.id)).toEqual(game.readEdition(builtInEdition(game.id)));
      expect(await api.previewEdition(game.id)).toMatchObject({ game: game.id, warnings: [] });
    }
    await expect(api.eventTraits("chess")).rejects.toThrow('There is no game "chess"');
  });

  test("the whole log is what the frames told each viewer, and no more", async () => {
    const api = await open();
    const { id, tokens, seat, mover, other } = await startGame(api);
    for (const label of [/^Roll/, /^Move to/, /^Draw a card/]) {
      const { seq } = await mover.act(mover.frame.actions.find((move) => label.test(move.label)).action);
      await vi.waitUntil(() => mover.frame.seq === seq && other.frame.seq === seq, PATIENTLY);
    }
    const told = ({ frames }) => frames.flatMap(({ events }) => events);
    expect(told(mover)).not.toEqual(told(other));
    expect((await api.wholeLog(id, tokens[seat])).events).toEqual(told(mover));
    expect((await api.wholeLog(id, tokens[1 - seat])).events).toEqual(told(other));
    expect((await api.wholeLog(id)).events).not.toEqual(told(mover));
  });

  test("a new table has a link for each person, and starts when its open seat is claimed by code", async () => {
    const api = await open();
    const { id, seats, links, hostToken } = await createTable(api, {
      seats: [PEOPLE[0], { bot: "random" }, {}],
    });
    const { address, joinCode } = await api.sharing(id, hostToken);
    const { token } = seats[0];
    expect(seats).toEqual([{ token, link: `${address}table/${id}#${token}` }, null, null]);
    expect(await api.table(id)).toMatchObject({
      status: "waiting",
      seats: [{ name: "Ann", bot: null }, { bot: "random" }, { name: null, bot: null }],
      outcome: null,
    });

    const invitation = await api.join(` ${joinCode.toLowerCase()} `);
    expect(invitation).toEqual({ id, token: tokenIn(links.invite) });
    const claim = await api.command(id, invitation.token, { type: "claim", name: "Cy" });
    const { frame } = await connect(api, { table: id, token: claim.token });
    expect(frame).toMatchObject({ seat: 2, status: "playing" });
    await expect(api.join(joinCode)).rejects.toThrow("stops working when play starts");
  });

  test("a spectator may share only the link for watching", async () => {
    const api = await open();
    const { id, links, tokens } = await createTable(api, { lobby: true });
    const { watch, screen, invite } = links;
    expect(await api.sharing(id, tokens[0])).toMatchObject({ watch, screen, invite });
    expect(await api.sharing(id)).toMatchObject({ watch, screen: null, invite: null, joinCode: null });
  });

  test("bad input is refused in a plain sentence", async () => {
    const api = await open();
    const withName = (name) => createTable(api, { seats: [{ name }, {}] });
    await expect(withName("x".repeat(41))).rejects.toThrow(/^A name can be at most 40 characters long\.$/);
    await expect(withName(" ")).rejects.toThrow(/^A name cannot be blank\.$/);
    await expect(api.join("?!")).rejects.toThrow(/^A join code is six letters\.$/);
    await expect(api.table("nope")).rejects.toThrow(/^There is no such table\./);
    await expect(api.table("nope")).rejects.toMatchObject({ isMissing: true });
    await expect(api.join("?!")).rejects.toMatchObject({ isMissing: false });
  });

  test("a name in any script is kept exactly, and measured as a reader counts it", async () => {
    const api = await open();
    const names = ["👩‍👩‍👧‍👦".repeat(40), " <b>مريم</b> e\u0301\u0000'; --"];
    const { id } = await createTable(api, { seats: names.map((name) => ({ name })) });
    expect((await api.table(id)).seats.map(({ name }) => name)).toEqual(names);
  });

  test("a table's summary says whether it is paused or stopped", async () => {
    const api = await open();
    const { id, tokens } = await createTable(api);
    const halts = [];
    for (const type of ["pause", "resume", "stop"]) {
      await api.command(id, tokens[0], { type });
      halts.push((await api.table(id)).halt);
    }
    expect(halts).toEqual(["paused", null, "stopped"]);
  });

  test("a move is answered with its step, counts once, and reaches the other seat", async () => {
    const { mover, other } = await startGame(await open());
    const { action } = mover.frame.actions[0];
    expect(await other.act(action)).toEqual({ ok: false, message: expect.stringContaining("turn") });
    expect(await mover.act(action, "same")).toEqual({ ok: true, seq: 1 });
    expect(await mover.act(action, "same")).toEqual({ ok: true, seq: 1 });
    await other.sync(0);
    const step = { seq: 1, since: 0, status: "playing", outcome: null };
    expect(other.frames.slice(1)).toMatchObject([step, step]);
  });

  test("a connection is sent the pieces once, and the table's info only when it changes", async () => {
    const api = await open();
    const { id, tokens, seat, mover } = await startGame(api);
    await mover.act(mover.frame.actions[0].action);
    await api.command(id, tokens[seat], { type: "pause" });
    await mover.sync(2);
    expect(mover.frames.map((frame) => ["pieces" in frame, "table" in frame])).toEqual([
      [true, true],
      [false, false],
      [false, true],
    ]);
  });

  test("a device with seats is not counted as a spectator", async () => {
    const api = await open();
    const { id } = await startGame(api);
    const seated = await connect(api, { table: id, seated: true });
    expect(seated.frame).toMatchObject({ seat: null, presence: { spectators: 0 } });
    expect((await connect(api, { table: id })).frame.presence.spectators).toBe(1);
  });

  test("a connection is dismissed for an unknown table, a wrong token or a deleted table", async () => {
    const api = await open();
    const { id, hostToken, mover } = await startGame(api);
    expect((await connect(api, { table: "nope" })).dismissal).toContain("no such table");
    expect((await connect(api, { table: id, token: "s-1" })).dismissal).toContain("does not open");
    await api.command(id, hostToken, { type: "delete" });
    await expect.poll(() => mover.dismissal, PATIENTLY).toBe("The host has deleted this table.");
  });

  test("a hint names one of the player's moves, and says why", async () => {
    const api = await open();
    const { id, tokens, seat, mover } = await startGame(api);
    await mover.act({ type: "roll-invasion" });
    // On a busy machine a cold worker may be late, and then the answer is to ask again.
    const { why, ...move } = await vi.waitFor(() => api.hint(id, tokens[seat]), PATIENTLY);
    expect(mover.frame.actions).toContainEqual(move);
    expect(why).toMatch(/^[A-Z].{15,}\.$/);
  });

  test("a hint is refused to a spectator, out of turn, and where the table has none", async () => {
    const api = await open();
    const { id, tokens, seat } = await startGame(api);
    await expect(api.hint(id)).rejects.toThrow("Only a player can ask for a hint.");
    await expect(api.hint(id, tokens[1 - seat])).rejects.toThrow("You have no move to make now.");
    const strict = await createTable(api, { hints: false });
    await expect(api.hint(strict.id, strict.tokens[seat])).rejects.toThrow("Hints are turned off");
  });

  test("only its player looks back from a seat, until the game is over", async () => {
    const api = await open();
    const { id, tokens } = await createTable(api);
    expect((await api.tableReplay(id, 0, tokens[0])).viewer).toBe(0);
    await expect(api.tableReplay(id, 1, tokens[0])).rejects.toThrow("only its player can look back");
    await api.command(id, tokens[0], { type: "resign" });
    expect((await api.tableReplay(id, 1)).steps.map(({ caption }) => caption)).toEqual([null, "Ann resigns"]);
    await expect(api.tableReplay(id, 2)).rejects.toThrow("This game has no seat 2.");
  });

  test("a record's file is replayed, and one that is cut short or empty is called that", async () => {
    const api = await open();
    const match = await startMatch("avatar", { seed: 1 });
    const text = JSON.stringify(match.record());
    const replay = (content) => api.recordReplay(new Blob([content]), 1);
    expect((await replay(text)).steps.map(({ viewPatch }) => patched(null, viewPatch))).toEqual([
      match.view(1),
    ]);
    await expect(replay(text.slice(0, 500))).rejects.toThrow("cut short");
    await expect(replay("")).rejects.toThrow("is empty");
  });

  test("an uploaded edition is played at a table of its game, and of no other", async () => {
    const api = await open();
    const { id: edition, files } = await api.uploadEdition("avatar", editedCards("War Cry", "Whistle"));
    expect(files.filter(({ isGiven }) => isGiven)).toEqual([{ name: CARDS, isGiven: true }]);
    expect(JSON.stringify((await startGame(api, { edition })).mover.frame.pieces)).toContain("Whistle");
    await expect(createTable(api, { game: "naboo", edition })).rejects.toThrow(
      "no edition of Battle for Naboo",
    );
  });

  test("a lobby changes its edition, and keeps its seats, options and links", async () => {
    const api = await open();
    const { id: edition } = await api.uploadEdition("avatar", editedCards("War Cry", "Whistle"));
    const { id, tokens, hostToken } = await createTable(api, { seats: [...PEOPLE, {}], turnSeconds: 30 });
    const change = (table, edition) =>
      api.command(table, hostToken, { type: "next-game", game: "avatar", edition });
    await expect(change(id, "abc")).rejects.toThrow("no edition of Avatar");
    const before = (await connect(api, { table: id, token: tokens[1] })).frame.table;
    const { next } = await change(id, edition);
    const { table } = (await connect(api, { table: next, token: tokens[1] })).frame;
    expect(table).toMatchObject({ seats: before.seats, turnSeconds: 30, earlierGames: 0 });
    expect(table.edition.name).toBe("Night Forest, edited");
    expect(await change(next, edition)).toEqual({ next });
  });

  test("a refused edition comes with its problems", async () => {
    const upload = (await open()).uploadEdition("avatar", editedCards("War Cry,2", "War Cry,two"));
    await expect(upload).rejects.toMatchObject({ problems: [{ file: CARDS, row: 6, column: "copies" }] });
  });
});
