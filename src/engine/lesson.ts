import { type Chance, quickChance } from "./chance.ts";
import type { NamedPlayer, Rules, Seat, Shapes, Turn } from "./game.ts";
import { at } from "./lists.ts";
import type { Move } from "./referee.ts";
import { Refusal } from "./refusal.ts";

/** The seat of whoever is being taught. */
export const LEARNER: Seat = 0;

export interface LessonMove<S extends Shapes> {
  /** The learner's, if left out. Another seat's move is made for it. */
  seat?: Seat;
  /** Which actions belong here. The first listed one that does is what "Show me" plays. */
  allows(action: S["action"], state: S["state"], pieces: S["pieces"]): boolean;
  /** Fixed dice: what `below` and `pick` answer, as indexes. Draws past these are seeded. */
  rolls?: number[];
  /** For a move that can miss. One that does is shown, then taken back for another try. */
  succeeds?(state: S["state"], pieces: S["pieces"]): boolean;
}

export interface LessonStep<S extends Shapes> {
  /** One or two short sentences, for a child. */
  say: string;
  /** Changes the position as the step begins, to skip ahead. */
  arrange?(state: S["state"], pieces: S["pieces"]): void;
  /** Without one, the learner reads and goes on. */
  move?: LessonMove<S>;
}

/** A guided first game: the real rules, on fixed dice. */
export interface Lesson<S extends Shapes = Shapes> {
  players: NamedPlayer[];
  /** None that starts a wall clock. */
  options: S["options"];
  load(edition: S["edition"]): Promise<Rules<S>>;
  /** The set-up's fixed dice. */
  rolls?: number[];
  steps: LessonStep<S>[];
}

/** A place in a lesson. Never changed once made. */
export interface LessonPlace<S extends Shapes = Shapes> {
  /** One past the last step at the end. */
  index: number;
  state: S["state"];
}

function fixedChance(rolls: number[], seed: number): Chance {
  const seeded = quickChance(seed);
  const left = [...rolls];
  const below = (bound: number): number => left.shift() ?? seeded.below(bound);
  return {
    below,
    pick: (items) => at(items, below(items.length)),
    fraction: () => seeded.fraction(),
    shuffled: (items) => seeded.shuffled(items),
  };
}

function turnTelling<Event>(events: Event[], chance: Chance): Turn<Event> {
  return {
    chance,
    now: 0,
    emit: (event) => events.push(event),
    confide: (seat, secret, cover) => events.push(seat === LEARNER ? secret : cover),
  };
}

/** Takes a learner through a lesson. */
export class Tutor<S extends Shapes = Shapes> {
  constructor(
    readonly lesson: Lesson<S>,
    readonly rules: Rules<S>,
  ) {}

  start(): LessonPlace<S> {
    const { players, rolls = [] } = this.lesson;
    return this.after({
      index: -1,
      state: this.rules.setup(players, turnTelling([], fixedChance(rolls, 0))),
    });
  }

  /** The next step, arranged. */
  after({ index, state }: LessonPlace<S>): LessonPlace<S> {
    const arranged = this.rules.copy(state);
    this.lesson.steps[index + 1]?.arrange?.(arranged, this.rules.pieces);
    return { index: index + 1, state: arranged };
  }

  /** The legal moves that belong to this step. */
  moves({ index, state }: LessonPlace<S>): Move<S["action"]>[] {
    const move = this.lesson.steps[index]?.move;
    if (!move) return [];
    const { rules } = this;
    const { seat = LEARNER } = move;
    const actions = rules
      .legalActions(state, seat)
      .filter((action) => move.allows(action, state, rules.pieces));
    return actions.map((action) => ({ label: rules.label(state, seat, action), action }));
  }

  /** What an action leads to, and what the learner sees of it. */
  attempt(
    place: LessonPlace<S>,
    action: S["action"],
  ): { state: S["state"]; events: S["event"][]; succeeded: boolean } {
    const { rules } = this;
    const move = this.lesson.steps[place.index]?.move;
    const seat = move?.seat ?? LEARNER;
    const objection = rules.check(place.state, seat, action);
    if (objection !== undefined) throw new Refusal(objection);
    if (!move?.allows(action, place.state, rules.pieces)) {
      throw new Refusal("That is allowed in a real game. For now, follow the guide.");
    }
    const state = rules.copy(place.state);
    const events: S["event"][] = [];
    rules.apply(state, seat, action, turnTelling(events, fixedChance(move.rolls ?? [], place.index + 1)));
    return { state, events, succeeded: move.succeeds?.(state, rules.pieces) ?? true };
  }
}
