import { describe, expect, onTestFinished, test, vi } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { loadGame } from "../engine/load.ts";
import { BOT_PORTRAITS } from "../engine/portraits.ts";
import { GAMES } from "../games/index.ts";
import { localTransport } from "../local/local-transport.testkit.ts";
import { serve } from "../server/server.testkit.ts";
import { httpTransport } from "../web/transport/http-transport.ts";

const PATIENTLY = { timeout: 150_000, interval: 5 };
const ANN = { game: "avatar", seats: [{ name: "Ann" }], tempo: "instant" };
/** Avatar's duel, in which the person has the first seat. */
const DATE = "2027-01-02";

const overHttp = async () => httpTransport((await serve()).address);

/** Resolves once the table waits for the person. */
async function sit(api, { id, seats }) {
  const { token } = seats.find(Boolean);
  const client = { id, token, frame: null };
  const connection = api.connect(
    { table: id, token },
    {
      connected: vi.fn(),
      lost: vi.fn(),
      postponed: vi.fn(),
      pulse: vi.fn(),
      dismissed: vi.fn(),
      frame: (frame) => (client.frame = { ...client.frame, ...frame }),
    },
  );
  onTestFinished(() => connection.close());
  client.act = (action) =>
    new Promise((resolve) =>
      connection.act({ id: crypto.randomUUID(), seq: client.frame.seq, action }, resolve),
    );
  await vi.waitUntil(() => client.frame?.actions.length > 0, PATIENTLY);
  return client;
}

const play = async (api, request) => sit(api, await api.createTable({ ...ANN, ...request }));

test.each(GAMES)("every set-up of $id is a legal table for one person", async (game) => {
  const { rungs, daily } = game.ladder;
  for (const setUp of [...rungs, ...daily]) {
    expect(setUp.seats.filter((seat) => seat === null)).toHaveLength(1);
    const { rules } = await loadGame(game, builtInEdition(game.id), setUp.seats.length, setUp.options);
    if (daily.includes(setUp)) expect(rules.clock).toBeUndefined();
  }
  expect(new Set(rungs.map(({ id }) => id)).size).toBe(rungs.length);
  for (const { opponent, seats } of rungs) {
    expect(seats.map((seat) => seat?.name)).toContain(opponent);
    expect(BOT_PORTRAITS).toContain(opponent.toLowerCase());
  }
});

test("a date gives one deal on the server and on the site, whoever plays, and another date gives another", async () => {
  const [server, site] = await Promise.all([overHttp(), localTransport()]);
  const ann = await play(server, { daily: DATE });
  const ben = await play(site, { daily: DATE, seats: [{ name: "Ben" }] });
  const later = await play(site, { daily: "2027-01-05" });
  expect(ben.frame.view).toEqual(ann.frame.view);
  expect(later.frame.table.seats).toEqual(ann.frame.table.seats);
  expect(later.frame.view).not.toEqual(ann.frame.view);
  expect(ann.frame.table).toMatchObject({ solo: { kind: "daily", date: DATE }, hints: false });
});

test("a finished try tells how it ended, and in how many rounds", async () => {
  const api = await localTransport();
  const ann = await play(api, { daily: DATE });
  expect((await api.table(ann.id)).soloResult).toBeUndefined();
  while (ann.frame.status !== "over") {
    const { seq } = await ann.act(ann.frame.actions[0].action);
    const isReady = ({ frame }) => frame.seq >= seq && (frame.actions.length > 0 || frame.status === "over");
    await vi.waitUntil(() => isReady(ann), PATIENTLY);
  }
  const { outcome, seat, view } = ann.frame;
  expect((await api.table(ann.id)).soloResult).toEqual({
    ending: outcome.winners.includes(seat) ? "won" : "lost",
    rounds: Math.ceil(view.turns / 2),
  });
});

describe.each([
  ["over worker messages and IndexedDB", localTransport],
  ["over HTTP and Socket.IO", overHttp],
])("a table for one %s", (_how, open) => {
  test("a rung has the seats and options that the catalogue lists", async () => {
    const api = await open();
    const [rung] = (await api.games()).find(({ id }) => id === "avatar").ladder.rungs;
    const { table } = (await play(api, { rung: rung.id })).frame;
    expect(table.seats.map(({ name }) => name)).toEqual(["Ann", rung.opponent]);
    expect(table).toMatchObject({ options: rung.options, solo: { kind: "rung", rung: rung.id } });
  });

  test("a resignation ends the try, and a rematch is an ordinary game", async () => {
    const api = await open();
    const { id, token } = await play(api, { daily: DATE });
    await api.command(id, token, { type: "resign" });
    expect((await api.table(id)).soloResult).toEqual({ ending: "resigned" });
    const { next } = await api.command(id, token, { type: "rematch" });
    const rematch = await sit(api, { id: next, seats: [{ token }] });
    expect(rematch.frame.table.solo).toBeUndefined();
  });

  test("a bad request is refused with its cause", async () => {
    const api = await open();
    const badDates = [
      "2027-02-29",
      "2027-13-01",
      "2027-1-3",
      "03/01/2027",
      `${DATE}T00:00Z`,
      "",
      20270103,
      null,
    ];
    for (const [request, message] of [
      ...badDates.map((daily) => [{ daily }, "a date that exists, written like 2027-01-31"]),
      [{ rung: "summit" }, "no such rung. Use sightseer"],
      [{ rung: "scout", daily: DATE }, "not both"],
      [{ daily: DATE, seed: 1 }, 'takes no "seed"'],
      [{ daily: DATE, options: { headStart: 3 } }, 'takes no "options"'],
      [{ rung: "scout", edition: "mine" }, 'takes no "edition"'],
      [{ rung: "scout", lobby: true }, 'takes no "lobby"'],
      [{ daily: DATE, seats: [{ name: "Ann" }, { name: "Ben" }] }, "is for one person"],
      [{ daily: DATE, seats: [{ name: "Ann", bot: "hard" }] }, "is for one person"],
      [{ daily: DATE, seats: [{}] }, "is for one person"],
    ]) {
      await expect(api.createTable({ ...ANN, ...request }), JSON.stringify(request)).rejects.toThrow(message);
    }
    for (const daily of ["2028-02-29", "1969-12-31"]) await play(api, { daily });
  });
});
