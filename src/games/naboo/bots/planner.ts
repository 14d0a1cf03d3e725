import { at, sum } from "../../../engine/lists.ts";
import { captives, commanded, squareOf, standing } from "../rules/armies.ts";
import { zoneAt } from "../rules/board.ts";
import { rank, stepsFor } from "../rules/dice.ts";
import { mostFreeable, returnSpot } from "../rules/escape.ts";
import { enemyOf, type Figure, type Side, type SlotAction, type Square } from "../rules/pieces.ts";
import type { Placement, State } from "../rules/state.ts";
import type { Battlefield } from "./battlefield.ts";
import { type Landing, landingsFrom, promisingLandings } from "./landings.ts";

/** Figures further back than this many are weighed only if they can attack. */
const FIGURES_WEIGHED = 5;
const FIGHTS_FORESEEN = 2;

/** A side's chance of winning after each thing that it can do with the figures as they stand. Dice are averaged exactly. */
export class Planner {
  /** If the side does nothing more this turn. */
  readonly idle: number;
  private readonly squares: Placement;
  private readonly figures: Figure[];
  /** For each square, the enemies that can be attacked from it. */
  private readonly targetsAt: Figure[][] = [];
  private readonly landings: Landing[][] = [];
  private readonly afterLanding = new Map<number, number>();
  private readonly afterLoss = new Map<Figure, number>();
  private readonly afterSlot = new Map<SlotAction, number>();

  constructor(
    private readonly field: Battlefield,
    state: State,
    private readonly side: Side,
  ) {
    const { board, goals } = field;
    const squares = (this.squares = state.squares.slice());
    this.idle = field.chanceAfter(squares, side);
    const stepsToGo = (figure: Figure): number =>
      Math.min(...goals.map(({ steps }) => at(steps, squareOf(squares, figure))));
    this.figures = commanded(field, state, state.seat)
      .map((figure) => ({ figure, steps: stepsToGo(figure) }))
      .sort((one, other) => one.steps - other.steps)
      .map(({ figure }) => figure);
    for (const enemy of standing(board, squares, enemyOf(side))) {
      const square = squareOf(squares, enemy);
      for (const from of zoneAt(board, square)?.doors ?? at(board.neighbours, square)) {
        this.targetsAt[from] = [...(this.targetsAt[from] ?? []), enemy];
      }
    }
  }

  bestShot(): number {
    return Math.max(...this.field.board.wall.map((_, slot) => this.shotAt(slot)));
  }

  /** A shot at a slot may land in another. */
  shotAt(slot: number): number {
    const { board, shotOdds } = this.field;
    const odds = shotOdds.ofSlots(this.side, slot);
    return sum(board.wall.map((action, index) => at(odds, index) * this.slot(action)));
  }

  slot(action: SlotAction): number {
    const chance = this.afterSlot.get(action) ?? this.beforeRoll(action);
    this.afterSlot.set(action, chance);
    return chance;
  }

  bestMove(steps: number): number {
    return Math.max(this.idle, ...this.figures.map((figure) => this.bestMoveOf(figure, steps)));
  }

  /** Of the landings that look promising. It is 0 if there is none. */
  bestMoveOf(figure: Figure, steps: number): number {
    const { board, goals } = this.field;
    const from = squareOf(this.squares, figure);
    const landings = (this.landings[figure] ??= landingsFrom(
      board,
      this.squares,
      from,
      Math.max(...board.die.map(stepsFor)),
    ));
    const isInRear = this.figures.indexOf(figure) >= FIGURES_WEIGHED;
    let top = steps > 1 && landings.length > 0 && this.targetsAt[from] ? this.move(figure, from) : 0;
    for (const square of promisingLandings(goals, landings, steps, this.targetsAt)) {
      if (!isInRear || (this.targetsAt[square] && steps <= FIGURES_WEIGHED))
        top = Math.max(top, this.move(figure, square));
    }
    return top;
  }

  move(figure: Figure, to: Square): number {
    const key = to * this.squares.length + figure;
    const chance =
      this.afterLanding.get(key) ??
      this.afterArriving(this.squares.with(figure, to), figure, null, FIGHTS_FORESEEN);
    this.afterLanding.set(key, chance);
    return chance;
  }

  /** Every fight is an even chance. `opened` is a zone that the figure has already emptied. */
  fight(
    figure: Figure,
    target: Figure,
    opened: Square | null,
    squares = this.squares,
    fights = FIGHTS_FORESEEN,
  ): number {
    const { board, chanceAfter } = this.field;
    const prize = zoneAt(board, squareOf(squares, target))?.square ?? opened;
    const lost =
      fights === FIGHTS_FORESEEN ? this.without(figure) : chanceAfter(squares.with(figure, null), this.side);
    return (this.afterArriving(squares.with(target, null), figure, prize, fights - 1) + lost) / 2;
  }

  advance(figure: Figure, zone: Square, squares = this.squares): number {
    return this.field.chanceAfter(squares.with(figure, zone), this.side);
  }

  /** What each figure's fall would change is added up, as if the falls did not affect each other. */
  launch(target: Figure): number {
    const { squares, field, side } = this;
    const odds = field.shotOdds.ofFalls(side, squareOf(squares, target));
    let chance = this.idle;
    for (const [figure, square] of squares.entries()) {
      const falls = square === null ? 0 : at(odds, square);
      if (falls > 0 && !zoneAt(field.board, square)) chance += falls * (this.without(figure) - this.idle);
    }
    return Math.min(1, Math.max(0, chance));
  }

  /** Frees up to `most` figures, starting with `first`. */
  escape(most: number, first?: Figure): number {
    const { board, chanceAfter } = this.field;
    const squares = this.squares.slice();
    const waiting = captives(board, squares, this.side).sort(
      (one, other) => Number(other === first) - Number(one === first),
    );
    const freed = waiting.slice(0, Math.min(most, mostFreeable(board, squares, this.side)));
    for (const figure of freed) squares[figure] = returnSpot(board, squares, figure);
    return freed.length === 0 ? this.idle : chanceAfter(squares, this.side);
  }

  private beforeRoll(action: SlotAction): number {
    const { board } = this.field;
    if (action === "launch") {
      return Math.max(
        this.idle,
        ...standing(board, this.squares, enemyOf(this.side)).map((enemy) => this.launch(enemy)),
      );
    }
    const shares = [...new Set(board.die)].map((face) => {
      const chance =
        action === "move" ? this.bestMove(stepsFor(face)) : Math.max(this.idle, this.escape(rank(face)));
      return chance * board.die.filter((each) => each === face).length;
    });
    return sum(shares) / board.die.length;
  }

  /** If this figure is captured. */
  without(figure: Figure): number {
    const chance =
      this.afterLoss.get(figure) ?? this.field.chanceAfter(this.squares.with(figure, null), this.side);
    this.afterLoss.set(figure, chance);
    return chance;
  }

  /** The best of stopping, stepping into an emptied zone, and fighting on. */
  private afterArriving(squares: Placement, figure: Figure, opened: Square | null, fights: number): number {
    let top =
      opened === null ? this.field.chanceAfter(squares, this.side) : this.advance(figure, opened, squares);
    if (fights === 0 || top === 1) return top;
    for (const target of this.targetsAt[squareOf(squares, figure)] ?? []) {
      if (squares[target] !== null) top = Math.max(top, this.fight(figure, target, opened, squares, fights));
    }
    return top;
  }
}
