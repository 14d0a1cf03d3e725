import type { Outcome, Viewer } from "../engine/game.ts";
import { type StepWithStates, stepsWithStates, withoutUndone } from "../engine/history.ts";
import { at } from "../engine/lists.ts";
import type { LoadedGame } from "../engine/load.ts";
import { patchBetween, patched } from "../engine/patch.ts";
import { type GameRecord, RECORD_FORMAT } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { captionOf, playersOf, mapRecordSteps } from "../engine/record-steps.ts";
import { LIMITS, sizeInWords } from "../protocol/limits.ts";
import type { Replay, ReplayStep } from "../protocol/messages.ts";
import { seatSummaries } from "../table/config.ts";
import type { Scheduler } from "../table/environment.ts";
import { frameEvents } from "../table/events.ts";
import { requireStarted } from "../table/moves.ts";
import { readOrReportDamage, type StoredGameStep } from "../table/store.ts";
import type { TableMatch } from "../table/table-state.ts";
import { hashOfToken, roleOf, seatOf } from "../table/tokens.ts";
import { allRows } from "./all-rows.ts";
import { type FindGame, openRecordFile } from "./record-file.ts";
import type { Service } from "./service.ts";

/** How long a record or a replay may keep other tables waiting, in milliseconds. */
const TIME_SLICE = 5;

/** A view that has been through JSON holds nothing, such as `undefined`, that a patch cannot. */
const parseView: (json: string) => object = JSON.parse;

/** All of a replay but its steps. */
export type ReplayOutline = Omit<Replay, "steps">;

/** Whose game it is, and how it has ended. */
interface ReplayedGame {
  loaded: LoadedGame;
  seats: GameRecord["seats"];
  outcome: Outcome | null;
}

/** As `Array.from`, but lets other work in between. */
async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  scheduler: Scheduler,
  convert: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let sliceStart = scheduler.now();
  for (const item of items) {
    results.push(convert(item, results.length));
    if (scheduler.now() - sliceStart < TIME_SLICE) continue;
    await new Promise<void>((resume) => scheduler.after(0, resume));
    sliceStart = scheduler.now();
  }
  return results;
}

function gameAt({ loaded, position, config }: TableMatch): ReplayedGame {
  const seats = seatSummaries(config).map(({ name, bot }) => ({ name: name ?? "", bot }));
  return { loaded, seats, outcome: loaded.rules.outcome(position.state) };
}

/** The steps that led to the match's position, and none that has been stored since. */
async function storedSteps(service: Service, id: string, match: TableMatch): Promise<StoredGameStep[]> {
  const rows = await allRows(service, id);
  return rows.flatMap(({ play }) => play ?? []).slice(0, match.position.steps);
}

/** The whole game, secrets and all, in the game's present shapes. */
export async function tableRecord(service: Service, id: string): Promise<GameRecord> {
  const { header, game, match } = (await service.tables.open(id)).state();
  if (!match?.referee.isOver(match.position)) {
    throw new Refusal("The record holds every secret, so it is kept until the game is over.", "conflict");
  }
  const { loaded, seats, outcome } = gameAt(match);
  const stored = await storedSteps(service, id, match);
  const steps = await mapInSlices(
    stepsWithStates(game, stored),
    service.scheduler,
    ({ step, before, state }) => ({
      ...step,
      patch: patchBetween(before, state),
    }),
  );
  return {
    gamenight: "record",
    format: RECORD_FORMAT,
    game: game.id,
    stateVersion: game.stateVersion,
    rulesVersion: stored[0]?.rulesVersion ?? game.rulesVersion,
    seats,
    options: loaded.options,
    edition: loaded.edition,
    key: header.key,
    steps,
    outcome,
  };
}

/**
 * Makes one viewer's steps of a replay, in order. Until the game is over, other seats' actions go without a caption:
 * a label can name a secret choice. `countView` is told each view's length as JSON.
 */
function stepMaker(
  replayed: ReplayedGame,
  viewer: Viewer,
  countView?: (bytes: number) => void,
): (recorded: StepWithStates, index: number) => ReplayStep {
  const { loaded, seats, outcome } = replayed;
  const { game, rules } = loaded;
  if (viewer !== null && viewer >= seats.length) throw new Refusal(`This game has no seat ${viewer}.`);
  const players = playersOf(replayed);
  let lastView: object | null = null;
  return (recorded, index) => {
    const { step, state } = recorded;
    const viewJson = JSON.stringify(rules.view(state, viewer));
    countView?.(viewJson.length);
    const viewPatch = patchBetween(lastView, parseView(viewJson));
    // Applying it here means that a patch which no client could apply is never sent.
    lastView = patched(lastView, viewPatch);
    const isHidden = outcome === null && step.input.kind === "action" && step.input.seat !== viewer;
    return {
      at: step.at,
      caption: isHidden ? null : captionOf(loaded, players, recorded),
      viewPatch,
      events: frameEvents(game, step.events, viewer, index, 1),
      waitingOn: rules.outcome(state) ? [] : rules.waitingOn(state),
    };
  };
}

function outlineOf({ loaded, seats, outcome }: ReplayedGame, viewer: Viewer): ReplayOutline {
  const { game, rules, options } = loaded;
  const wallClock = rules.clock !== undefined;
  const shown = playersOf({ seats }).map(({ name }, seat) => ({ name, bot: at(seats, seat).bot }));
  return { game: game.id, viewer, seats: shown, options, pieces: rules.pieces, wallClock, outcome };
}

/** A table's game so far, as one viewer saw it. */
export async function tableReplay(
  service: Service,
  id: string,
  viewer: Viewer,
  token: string | undefined,
): Promise<Replay> {
  const table = (await service.tables.open(id)).state();
  const match = requireStarted(table);
  const replayed = gameAt(match);
  const ownSeat = seatOf(roleOf(table.config, hashOfToken(token)));
  if (replayed.outcome === null && viewer !== null && viewer !== ownSeat) {
    throw new Refusal("Until the game is over, only its player can look back from a seat.", "forbidden");
  }
  const makeStep = stepMaker(replayed, viewer);
  const history = withoutUndone(stepsWithStates(table.game, await storedSteps(service, id, match)));
  const steps = await mapInSlices(history, service.scheduler, (recorded, index) =>
    readOrReportDamage(() => makeStep(recorded, index)),
  );
  return { ...outlineOf(replayed, viewer), steps };
}

/** Answers a function that adds up what it is told, and refuses the record once that passes `most`. */
function byteCounter(most: number, limitInWords: string): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total > most) throw new Refusal(`This record is too long to replay: the limit is ${limitInWords}.`);
  };
}

/**
 * A record's file, as one viewer saw it. `keep` is given each step, also as JSON, and answers what to keep of it. A
 * large file takes seconds, so call this on a thread of its own.
 */
export async function mapRecordReplay<Kept>(
  findGame: FindGame,
  file: Uint8Array,
  viewer: Viewer,
  keep: (step: ReplayStep, json: string) => Kept,
): Promise<ReplayOutline & { steps: Kept[] }> {
  const { recordBytes, replayBytes, viewBytesPerRecordByte } = LIMITS;
  const { record, loaded } = await openRecordFile(file, findGame);
  const replayed = { loaded, seats: record.seats, outcome: record.outcome };
  const countView = byteCounter(
    Math.max(recordBytes, viewBytesPerRecordByte * file.length),
    `${sizeInWords(recordBytes)} of views, or ${viewBytesPerRecordByte} times the record's size`,
  );
  const countStep = byteCounter(replayBytes, `${sizeInWords(replayBytes)} of steps`);
  const makeStep = stepMaker(replayed, viewer, countView);
  const steps = mapRecordSteps(loaded.game, record, (recorded, index) => {
    const step = makeStep(recorded, index);
    const json = JSON.stringify(step);
    countStep(json.length);
    return keep(step, json);
  });
  return { ...outlineOf(replayed, viewer), steps: [...steps] };
}

/** A record's file, as one viewer saw it. */
export function recordReplay(
  service: Pick<Service, "findGame">,
  file: Uint8Array,
  viewer: Viewer,
): Promise<Replay> {
  return mapRecordReplay(service.findGame, file, viewer, (step) => step);
}
