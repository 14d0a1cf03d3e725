import { type Chance, quickChance } from "./chance.ts";
import type { NamedPlayer, Rules, Seat, GameTypes, StepContext } from "./game.ts";
import { at } from "./lists.ts";
import type { Move } from "./referee.ts";
import { Refusal } from "./refusal.ts";

/** The seat of whoever is being taught. */
export const LEARNER: Seat = 0;

export interface LessonMove<S extends GameTypes> {
  /** The learner's, if left out. Another seat's move is made for it. */
  seat?: Seat;
  /** Which actions belong here. The first listed one that does is what "Show me" plays. */
  allows(action: S["action"], state: S["state"], pieces: S["pieces"]): boolean;
  /** Fixed dice: what `below` and `pick` answer, as indexes. Draws past these are seeded. */
  rolls?: number[];
  /** For a move that can miss. One that does is shown, then taken back for another try. */
  succeeds?(state: S["state"], pieces: S["pieces"]): boolean;
  /** A very short sentence on what went wrong with a try that missed. */
  whyMissed?(events: S["event"][], pieces: S["pieces"]): string | undefined;
}

export interface LessonStep<S extends GameTypes> {
  /** One or two short sentences, for a child. */
  say: string;
  /** Changes the position as the step begins, to skip ahead. */
  arrange?(state: S["state"], pieces: S["pieces"]): void;
  /** Without one, the learner reads and goes on. */
  move?: LessonMove<S>;
}

/** A guided first game: the real rules, on fixed dice. */
export interface Lesson<S extends GameTypes = GameTypes> {
  players: NamedPlayer[];
  /** None that starts a wall clock. */
  options: S["options"];
  load(edition: S["edition"]): Promise<Rules<S>>;
  /** The set-up's fixed dice. */
  rolls?: number[];
  steps: LessonStep<S>[];
}

/** A place in a lesson. Never changed once made. */
export interface LessonPosition<S extends GameTypes = GameTypes> {
  /** One past the last step at the end. */
  index: number;
  state: S["state"];
  /** What was played at each step so far, or `null` where there was only something to read. */
  played: (S["action"] | null)[];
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

function stepForLearner<Event>(events: Event[], chance: Chance): StepContext<Event> {
  return {
    chance,
    now: 0,
    emit: (event) => events.push(event),
    emitSecret: (seat, secret, publicEvent) => events.push(seat === LEARNER ? secret : publicEvent),
  };
}

/** Takes a learner through a lesson. */
export class LessonRunner<S extends GameTypes = GameTypes> {
  constructor(
    readonly lesson: Lesson<S>,
    readonly rules: Rules<S>,
  ) {}

  start(): LessonPosition<S> {
    const { players, rolls = [] } = this.lesson;
    return this.enter([], this.rules.setup(players, stepForLearner([], fixedChance(rolls, 0))));
  }

  /** The place that `played` leads to. It stops early at anything that this lesson does not take. */
  resume(played: LessonPosition<S>["played"]): LessonPosition<S> {
    let place = this.start();
    for (const action of played.slice(0, this.lesson.steps.length)) {
      const next = action === null ? this.afterReading(place) : this.replay(place, action);
      if (next === null) break;
      place = next;
    }
    return place;
  }

  /** The step after one that is only read, or `null` if this one needs a move. */
  afterReading({ index, state, played }: LessonPosition<S>): LessonPosition<S> | null {
    return this.lesson.steps[index]?.move ? null : this.enter([...played, null], state);
  }

  /** The legal moves that belong to this step. */
  moves({ index, state }: LessonPosition<S>): Move<S["action"]>[] {
    const move = this.lesson.steps[index]?.move;
    if (!move) return [];
    const { rules } = this;
    const { seat = LEARNER } = move;
    const actions = rules
      .legalActions(state, seat)
      .filter((action) => move.allows(action, state, rules.pieces));
    return actions.map((action) => ({ label: rules.label(state, seat, action), action }));
  }

  /** What an action leads to, and what the learner sees of it. `next` is `null` after a miss. */
  attempt(
    place: LessonPosition<S>,
    action: S["action"],
  ): { state: S["state"]; events: S["event"][]; next: LessonPosition<S> | null } {
    const { rules } = this;
    const move = this.lesson.steps[place.index]?.move;
    const seat = move?.seat ?? LEARNER;
    const reason = rules.check(place.state, seat, action);
    if (reason !== undefined) throw new Refusal(reason);
    if (!move?.allows(action, place.state, rules.pieces)) {
      throw new Refusal("Not that one yet.");
    }
    const state = rules.copy(place.state);
    const events: S["event"][] = [];
    rules.apply(state, seat, action, stepForLearner(events, fixedChance(move.rolls ?? [], place.index + 1)));
    const succeeded = move.succeeds?.(state, rules.pieces) ?? true;
    return { state, events, next: succeeded ? this.enter([...place.played, action], state) : null };
  }

  private replay(place: LessonPosition<S>, action: S["action"]): LessonPosition<S> | null {
    try {
      return this.attempt(place, action).next;
    } catch (fault) {
      if (fault instanceof Refusal) return null;
      throw fault;
    }
  }

  /** The step that follows `played`, arranged. */
  private enter(played: LessonPosition<S>["played"], state: S["state"]): LessonPosition<S> {
    const arranged = this.rules.copy(state);
    this.lesson.steps[played.length]?.arrange?.(arranged, this.rules.pieces);
    return { index: played.length, state: arranged, played };
  }
}
