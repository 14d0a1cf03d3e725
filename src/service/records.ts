import type { Viewer } from "../engine/game.ts";
import { moments } from "../engine/history.ts";
import type { LoadedGame } from "../engine/load.ts";
import { patchBetween } from "../engine/patch.ts";
import { type GameRecord, RECORD_FORMAT } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { captionOf, playersOf, retell } from "../engine/retelling.ts";
import { LIMITS, sizeInWords } from "../protocol/limits.ts";
import type { Replay, ReplayStep } from "../protocol/messages.ts";
import { frameEvents } from "../table/frames.ts";
import type { Ports, Scheduler } from "../table/environment.ts";
import { nameAt } from "../table/config.ts";
import type { Table } from "../table/table.ts";

/** How long a replay may keep other tables waiting, in milliseconds. */
const TIME_SLICE = 5;

/** Gathers the items, and lets other work in between. */
async function gathered<Item>(items: Iterable<Item>, scheduler: Scheduler): Promise<Item[]> {
  const all: Item[] = [];
  let sliceStart = scheduler.now();
  for (const item of items) {
    all.push(item);
    if (scheduler.now() - sliceStart < TIME_SLICE) continue;
    await new Promise<void>((resume) => scheduler.after(0, resume));
    sliceStart = scheduler.now();
  }
  return all;
}

function* withinLimit(steps: Iterable<ReplayStep>): Generator<ReplayStep> {
  let bytes = 0;
  for (const step of steps) {
    bytes += JSON.stringify(step).length;
    if (bytes > LIMITS.replayBytes) {
      throw new Refusal(`This game is too long to replay: the limit is ${sizeInWords(LIMITS.replayBytes)}.`);
    }
    yield step;
  }
}

/** The game so far, secrets and all. */
export async function recordOf(table: Table, { store, scheduler }: Ports): Promise<GameRecord> {
  const { header, game, room, loaded } = table;
  if (!loaded) throw new Refusal("The game has not started yet.", "conflict");
  const plays = (await store.rows(header.id, -1)).flatMap(({ play }) => play ?? []);
  const history = await gathered(moments(game, plays), scheduler);
  const last = history.at(-1);
  return {
    gamenight: "record",
    format: RECORD_FORMAT,
    game: game.id,
    stateVersion: game.stateVersion,
    rulesVersion: plays[0]?.rulesVersion ?? game.rulesVersion,
    seats: room.seats.map(({ bot }, seat) => ({ name: nameAt(room, seat), bot })),
    options: loaded.options,
    edition: loaded.edition,
    key: header.key,
    steps: history.map(({ step, before, state }) => ({ ...step, patch: patchBetween(before, state) })),
    outcome: last ? loaded.rules.outcome(last.state) : null,
  };
}

/** Until the game is over, other seats' actions go without a caption: a label can name a secret choice. */
export async function replayOf(
  record: GameRecord,
  loaded: LoadedGame,
  viewer: Viewer,
  scheduler: Scheduler,
): Promise<Replay> {
  const { game, rules, options } = loaded;
  const { seats, outcome } = record;
  if (viewer !== null && viewer >= seats.length) throw new Refusal(`This game has no seat ${viewer}.`);
  const players = playersOf(record);
  const steps = retell(game, record, (moment, index): ReplayStep => {
    const { step, state } = moment;
    const isHidden = outcome === null && step.input.kind === "action" && step.input.seat !== viewer;
    return {
      at: step.at,
      caption: isHidden ? null : captionOf(loaded, players, moment),
      view: rules.view(state, viewer),
      events: frameEvents(game, step.events, viewer, index, 1),
      waitingOn: rules.outcome(state) ? [] : rules.waitingOn(state),
    };
  });
  return {
    game: game.id,
    viewer,
    seats,
    options,
    pieces: rules.pieces,
    wallClock: rules.clock !== undefined,
    steps: await gathered(withinLimit(steps), scheduler),
    outcome,
  };
}
