import type { Game, NamedPlayer } from "./game.ts";
import { type StepWithStates, stepsWithStates } from "./history.ts";
import { at } from "./lists.ts";
import type { LoadedGame } from "./load.ts";
import type { GameRecord } from "./record.ts";
import { Refusal } from "./refusal.ts";

/** Far past any real game, and small enough to go through quickly. */
const MOST_STATE_BYTES = 200_000_000;

export function playersOf({ seats }: Pick<GameRecord, "seats">): NamedPlayer[] {
  return seats.map(({ name, bot }) => ({ name, bot: bot !== null }));
}

/** Who did what, or `null` for a step that nobody chose. An action's label may hold its seat's secrets. */
export function captionOf(
  { rules }: LoadedGame,
  players: NamedPlayer[],
  { step, before }: StepWithStates,
): string | null {
  const { input } = step;
  if (input.kind === "setup" || input.kind === "cue" || before === null) return null;
  const { name } = at(players, input.seat);
  if (input.kind === "action") return `${name}: ${rules.label(before, input.seat, input.action)}`;
  return input.kind === "undo" ? `${name} takes back a move` : `${name} resigns`;
}

/** Goes through a record that anyone may have written. Whatever `convert` trips over is the record's fault. */
export function* mapRecordSteps<Mapped>(
  game: Game,
  { steps, stateVersion }: GameRecord,
  convert: (recorded: StepWithStates, index: number) => Mapped,
): Generator<Mapped> {
  const versioned = steps.map((step) => ({ ...step, stateVersion }));
  let index = 0;
  let bytes = 0;
  try {
    for (const recorded of stepsWithStates(game, versioned)) {
      bytes += JSON.stringify(recorded.state).length;
      if (bytes > MOST_STATE_BYTES)
        throw new Refusal("This record is too long to replay: its states come to over 200 MB.");
      yield convert(recorded, index);
      index += 1;
    }
  } catch (fault) {
    if (fault instanceof Refusal) throw fault;
    throw new Refusal(`This record is damaged: step ${index} does not fit a game of ${game.title}.`);
  }
}
