import type { Game, NamedPlayer } from "./game.ts";
import { type StepWithStates, stepsWithStates, type VersionedStep, withoutUndone } from "./history.ts";
import { at } from "./lists.ts";
import type { LoadedGame } from "./load.ts";
import { distinctNames } from "./names.ts";
import type { GameRecord, ReadRecord } from "./record.ts";
import { RECORD_LIMITS } from "./record-text.ts";
import { Refusal } from "./refusal.ts";

export function playersOf({ seats }: Pick<GameRecord, "seats">): NamedPlayer[] {
  const names = distinctNames(seats.map(({ name }) => name));
  return seats.map(({ bot }, seat) => ({ name: at(names, seat), bot: bot !== null }));
}

/** Who did what, or `null` for a step that nobody chose. An action's label may hold its seat's secrets. */
export function captionOf(
  { rules }: LoadedGame,
  players: NamedPlayer[],
  { step, before }: StepWithStates,
): string | null {
  const { input } = step;
  if ((input.kind !== "action" && input.kind !== "resign") || before === null) return null;
  const { name } = at(players, input.seat);
  if (input.kind === "action") return `${name}: ${rules.label(before, input.seat, input.action)}`;
  return `${name} resigns`;
}

function* versionedSteps({ steps, stateVersion }: ReadRecord): Generator<VersionedStep> {
  for (const step of steps) yield { ...step, stateVersion };
}

interface Extent {
  values: number;
  nesting: number;
}

const PLAIN_VALUE: Extent = { values: 1, nesting: 0 };

/** States share what has not changed, so `known` leaves only the changes to be measured. */
function extentOf(value: unknown, known: WeakMap<object, Extent>): Extent {
  if (typeof value !== "object" || value === null) return PLAIN_VALUE;
  const measured = known.get(value);
  if (measured) return measured;
  const extent = { values: 1, nesting: 1 };
  for (const child of Object.values(value)) {
    const { values, nesting } = extentOf(child, known);
    extent.values += values;
    extent.nesting = Math.max(extent.nesting, nesting + 1);
  }
  known.set(value, extent);
  return extent;
}

/** Small steps can add up to a state of any size. */
function requireWithinLimits({ values, nesting }: Extent, index: number): void {
  if (values <= RECORD_LIMITS.values && nesting <= RECORD_LIMITS.nesting) return;
  const limit = `the limit is ${RECORD_LIMITS.values} values, nested ${RECORD_LIMITS.nesting} levels deep`;
  throw new Refusal(`This record's state is too large at step ${index}: ${limit}.`);
}

/**
 * Goes through a record that anyone may have written, holding a few steps at a time. Whatever `convert` trips
 * over is the record's fault. Moves that were taken back are left out, unless it is asked for `withUndone`.
 */
export function* mapRecordSteps<Mapped>(
  game: Game,
  record: ReadRecord,
  convert: (recorded: StepWithStates, index: number) => Mapped,
  { withUndone = false } = {},
): Generator<Mapped> {
  const extents = new WeakMap<object, Extent>();
  /** The step that is being read or converted. */
  let index = 0;
  function* checkedSteps(): Generator<StepWithStates & { place: number }> {
    let place = 0;
    for (const recorded of stepsWithStates(game, versionedSteps(record))) {
      requireWithinLimits(extentOf(recorded.state, extents), place);
      yield { ...recorded, place };
      index = ++place;
    }
  }
  try {
    let shown = 0;
    for (const recorded of withUndone ? checkedSteps() : withoutUndone(checkedSteps())) {
      index = recorded.place;
      yield convert(recorded, shown++);
    }
  } catch (fault) {
    if (fault instanceof Refusal) throw fault;
    throw new Refusal(`This record is damaged: step ${index} does not fit a game of ${game.title}.`);
  }
}
