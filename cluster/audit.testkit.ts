import { expect } from "vitest";
import { stepsWithStates } from "../src/engine/history.ts";
import { loadGame } from "../src/engine/load.ts";
import { Referee } from "../src/engine/referee.ts";
import { eventsFor } from "../src/engine/step.ts";
import { findGame } from "../src/games/index.ts";

/** Plays the log's inputs again. A cue that was doubled is not due, and one that was lost is overdue. */
async function expectLawful(store, id, rows) {
  const { header } = await store.find(id);
  const game = findGame(header.game);
  const { seats, options } = rows[0].room;
  const { rules } = await loadGame(
    game,
    (await store.edition(header.editionId)).files,
    seats.length,
    options,
  );
  const referee = new Referee(game, rules, seats.length, header.key);
  let result = null;
  for (const { step, state } of stepsWithStates(
    game,
    rows.map(({ play }) => play),
  )) {
    const { input, at } = step;
    if (input.kind === "setup") result = referee.start(seats.map(({ kind }) => ({ bot: kind === "bot" })));
    else if (input.kind === "cue") result = referee.cue(result.position, at);
    else {
      expect(referee.nextCue(result.position) ?? Infinity).toBeGreaterThanOrEqual(at);
      result = referee.act(result.position, input.seat, input.action, at);
    }
    expect([result?.step, result?.position.state]).toEqual([step, state]);
  }
}

function expectKept({ seat, acknowledged, told, outOfOrder, frame }, rows) {
  for (const { id, action, storedAt } of acknowledged) {
    const stored = rows.filter(({ actionId }) => actionId === `${seat}:${id}`);
    expect(stored.map(({ seq, play }) => [seq, play.input])).toEqual([
      [storedAt, { kind: "action", seat, action }],
    ]);
  }
  expect(outOfOrder).toEqual([]);
  expect(told.size).toBe(frame?.seq ?? 0);
  for (const [seq, tellings] of told) {
    const events = eventsFor(rows[seq].play.events, seat).map((event) => ({ ...event, seq, showFor: 0 }));
    for (const telling of tellings) expect(telling).toEqual(events);
  }
}

export async function cuesStored(store, { tables }) {
  const logs = await Promise.all(tables.map(({ id }) => store.rows(id, 0)));
  return logs.flat().filter(({ play }) => play.input.kind === "cue").length;
}

/** Every acknowledged move is in the log once, every step that anyone was told is there, and no cue is amiss. */
export async function audit(store, load) {
  await load.stop();
  expect(load.moves).toBeGreaterThan(0);
  for (const { id, players } of load.tables) {
    const rows = await store.rows(id, -1);
    expect(rows.map(({ seq }) => seq)).toEqual([...rows.keys()]);
    for (const player of players) expectKept(player, rows);
    await expectLawful(store, id, rows);
  }
}
