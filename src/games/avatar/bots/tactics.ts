import { silentStep } from "../../../engine/silent-step.ts";
import { type Chance, IntegerStreamChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import { isHit } from "../rules/battle.ts";
import { legalActions } from "../rules/legal.ts";
import type { Pieces } from "../rules/pieces.ts";
import { type Action, activeWarrior, copyState, type PublicState, type State } from "../rules/state.ts";
import { apply } from "../rules/apply.ts";

/** Leaves out cards until the Action step: a card is nearly always as good after the move, when more is known. */
export function withoutEarlyCards({ phase }: PublicState, actions: Action[]): Action[] {
  return phase === "action" ? actions : actions.filter(({ type }) => type !== "play");
}

/** A bot cannot read a card that the players carry out, so it keeps it. */
export function withoutManualCards(pieces: Pieces, actions: Action[]): Action[] {
  return actions.filter(
    (action) => action.type !== "play" || at(pieces.cards, action.card).effects[0]?.type !== "manual",
  );
}

/** One way that the dice can fall. */
interface Roll {
  faces: number[];
  odds: number;
}

/** Faces with the same result count as one, so a die has at most three ways to fall. */
function battleRolls(state: State, pieces: Pieces): Roll[] {
  const warrior = activeWarrior(state);
  const results = pieces.battleDie.map((face) => (face === "rda" ? face : isHit(pieces, warrior, face)));
  const single = [...new Set(results)].map((result) => ({
    faces: [results.indexOf(result)],
    odds: results.filter((other) => other === result).length / results.length,
  }));
  if (!state.secondDie) return single;
  return single.flatMap((first) =>
    single.map((second) => ({ faces: [...first.faces, ...second.faces], odds: first.odds * second.odds })),
  );
}

/** An edition's card may ask for four spaces in a row. Past this many, only one of each is tried. */
const CHOICES_WEIGHED = 2;

/** Looks to the end of one seat's turn. Battles are averaged exactly; other chance is sampled once. */
export class Lookahead {
  constructor(
    private readonly pieces: Pieces,
    private readonly seat: Seat,
    private readonly chance: Chance,
    private readonly evaluate: (state: State) => number,
    private readonly narrow = (_state: State, _pieces: Pieces, actions: Action[]): Action[] => actions,
  ) {}

  worthOf(state: State, action: Action, choicesMade = 0): number {
    const choices = choicesMade + Number(action.type === "choose");
    if (action.type !== "battle") return this.worthAfter(state, action, this.chance, choices);
    const outcomes = battleRolls(state, this.pieces).map(({ faces, odds }) => {
      const loadedDice = new IntegerStreamChance(() => faces.shift() ?? this.chance.below(2 ** 30));
      return odds * this.worthAfter(state, action, loadedDice, choices);
    });
    return sum(outcomes);
  }

  /** The worth of a move with the best card of the hand to follow. A card that moves the pawn again is left out. */
  worthWithCard(before: State, move: Action): number {
    const { pieces, seat } = this;
    const state = this.after(before, move, this.chance);
    if (state.turns !== before.turns) return -Infinity;
    const plays = legalActions(state, pieces, seat, at(state.hands, seat)).filter(
      (action) =>
        action.type === "play" && !at(pieces.cards, action.card).effects.some(({ type }) => type === "go"),
    );
    return Math.max(...plays.map((play) => this.worthOf(state, play)));
  }

  private after(before: State, action: Action, chance: Chance): State {
    const state = copyState(before);
    apply({ state, pieces: this.pieces, step: silentStep(chance) }, action);
    return state;
  }

  /** Plays on as well as it can without another card. */
  private worthAfter(before: State, action: Action, chance: Chance, choices: number): number {
    const { pieces, seat } = this;
    const state = this.after(before, action, chance);
    // When all the others have resigned, the same seat has the next turn, so the turn number is checked too.
    const next = state.turns === before.turns ? legalActions(state, pieces, seat, []) : [];
    if (next.length === 0) return this.evaluate(state);
    const weighed =
      choices >= CHOICES_WEIGHED && state.pending ? next.slice(0, 1) : this.narrow(state, pieces, next);
    return Math.max(...weighed.map((following) => this.worthOf(state, following, choices)));
  }
}
