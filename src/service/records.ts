import type { Outcome, Viewer } from "../engine/game.ts";
import { type StepWithStates, stepsWithStates } from "../engine/history.ts";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import { patchBetween } from "../engine/patch.ts";
import { type GameRecord, readRecord, RECORD_FORMAT } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { captionOf, playersOf, mapRecordSteps } from "../engine/record-steps.ts";
import { LIMITS, sizeInWords } from "../protocol/limits.ts";
import type { Replay, ReplayStep } from "../protocol/messages.ts";
import { nameAt } from "../table/config.ts";
import type { Scheduler } from "../table/environment.ts";
import { frameEvents } from "../table/frames.ts";
import { requireStarted } from "../table/moves.ts";
import { readOrReportDamage, type StoredGameStep } from "../table/store.ts";
import type { TableMatch } from "../table/table-state.ts";
import { hashOfToken, roleOf, seatOf } from "../table/tokens.ts";
import type { Service } from "./service.ts";

/** How long a record or a replay may keep other tables waiting, in milliseconds. */
const TIME_SLICE = 5;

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
  const seats = config.seats.map(({ bot }, seat) => ({ name: nameAt(config, seat), bot }));
  return { loaded, seats, outcome: loaded.rules.outcome(position.state) };
}

/** The steps that led to the match's position, and none that has been stored since. */
async function storedSteps({ store }: Service, id: string, match: TableMatch): Promise<StoredGameStep[]> {
  const rows = await store.rows(id, -1);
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
 * Makes one viewer's steps of a replay, and counts them towards its limit. Until the game is over, other seats'
 * actions go without a caption: a label can name a secret choice.
 */
function stepMaker(
  replayed: ReplayedGame,
  viewer: Viewer,
): (recorded: StepWithStates, index: number) => ReplayStep {
  const { loaded, seats, outcome } = replayed;
  const { game, rules } = loaded;
  if (viewer !== null && viewer >= seats.length) throw new Refusal(`This game has no seat ${viewer}.`);
  const players = playersOf(replayed);
  let bytes = 0;
  return (recorded, index) => {
    const { step, state } = recorded;
    const isHidden = outcome === null && step.input.kind === "action" && step.input.seat !== viewer;
    const made = {
      at: step.at,
      caption: isHidden ? null : captionOf(loaded, players, recorded),
      view: rules.view(state, viewer),
      events: frameEvents(game, step.events, viewer, index, 1),
      waitingOn: rules.outcome(state) ? [] : rules.waitingOn(state),
    };
    bytes += JSON.stringify(made).length;
    if (bytes <= LIMITS.replayBytes) return made;
    throw new Refusal(`This game is too long to replay: the limit is ${sizeInWords(LIMITS.replayBytes)}.`);
  };
}

function replayOf({ loaded, seats, outcome }: ReplayedGame, viewer: Viewer, steps: ReplayStep[]): Replay {
  const { game, rules, options } = loaded;
  const wallClock = rules.clock !== undefined;
  return { game: game.id, viewer, seats, options, pieces: rules.pieces, wallClock, steps, outcome };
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
  const history = stepsWithStates(table.game, await storedSteps(service, id, match));
  const steps = await mapInSlices(history, service.scheduler, (recorded, index) =>
    readOrReportDamage(() => makeStep(recorded, index)),
  );
  return replayOf(replayed, viewer, steps);
}

/** A record's file, as one viewer saw it. A large one takes seconds, so call this on a thread of its own. */
export async function recordReplay(
  { findGame }: Pick<Service, "findGame">,
  file: Uint8Array,
  viewer: Viewer,
): Promise<Replay> {
  if (file.length === 0) throw new Refusal("This file is empty. Send a record.");
  const record = readRecord(new TextDecoder().decode(file));
  const { seats, outcome } = record;
  const loaded = await loadGame(findGame(record.game), record.edition, seats.length, record.options);
  const replayed = { loaded, seats, outcome };
  return replayOf(replayed, viewer, [...mapRecordSteps(loaded.game, record, stepMaker(replayed, viewer))]);
}
