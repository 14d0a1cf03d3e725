import { at, range, sum } from "../../../engine/lists.ts";
import { CELL, dimensionsOf, launchPoint, slotX, squareCentre } from "../physics/dimensions.ts";
import { captives, squareOf, standing, zonesHeld } from "../rules/armies.ts";
import { targetsOf } from "../rules/attack.ts";
import { zoneAt } from "../rules/board.ts";
import { rank } from "../rules/dice.ts";
import { mostFreeable, returnSpot } from "../rules/escape.ts";
import { movable, routes } from "../rules/movement.ts";
import { enemyOf, type Face, type Figure, type Side, type SlotAction, type Square } from "../rules/pieces.ts";
import type { Action, Phase, Placement, RuleConfig, State } from "../rules/state.ts";
import type { Evaluation } from "./evaluation.ts";

/** The chance of a capture: for the figure aimed at, at no range and at 60 cm, and for each one beside it. */
const HIT = { near: 0.8, far: 0.35, beside: 0.14 };
const NEXT_SLOT_CHANCE = 0.15;

/** While it leads in zones a bot keeps attacking, and all but ignores its captured figures. */
const ESCAPE_WHILE_AHEAD = 0.06;

/** Doing nothing is a little worse than a move that gains nothing, so that a bot never passes for ever. */
const IDLE = -0.01;

/**
 * On some boards a launch always looks better than a step, while an escape always undoes it. So once a battle is
 * about four times its usual length, a bot no longer aims for LAUNCH.
 */
const LONG_BATTLE = 200;

export function isLongBattle({ turns }: State): boolean {
  return turns > LONG_BATTLE;
}

/** Once a figure is picked a bot moves it, so that it cannot dither between two. */
export function withoutRepicking({ phase }: State, actions: Action[]): Action[] {
  const hasPicked = phase.name === "move" && phase.figure !== null;
  return hasPicked ? actions.filter(({ type }) => type !== "pick") : actions;
}

/** What each action is expected to add to one side's evaluation, looking no further than this turn. */
class Tactics {
  private readonly now: number;
  private readonly slotGains = new Map<SlotAction, number>();
  private readonly moveGains = new Map<number, number>();
  /** No attack can start from any other square. */
  private readonly front: Set<Square>;

  constructor(
    private readonly config: RuleConfig,
    private readonly evaluate: Evaluation,
    private readonly state: State,
    private readonly side: Side,
  ) {
    this.now = evaluate(state.squares, side);
    const { board } = config;
    const enemies = standing(board, state.squares, enemyOf(side)).map((enemy) =>
      squareOf(state.squares, enemy),
    );
    const palace = board.zones.flatMap(({ square, doors }) => [square, ...doors]);
    this.front = new Set([...palace, ...enemies.flatMap((square) => at(board.neighbours, square))]);
  }

  gainOf(action: Action, phase: Phase): number {
    const { squares } = this.state;
    if (action.type === "shoot-at-slot") return this.slotGain(action.slot);
    if (action.type === "shoot-at-figure") return this.launchGain(action.figure) + 2 * IDLE;
    if (action.type === "free") return this.escapeGain([action.figure]);
    if (action.type === "free-most") return Infinity;
    if (action.type === "offer-draw") return -Infinity;
    if (action.type === "answer-draw") return action.accept ? -this.now : 0;
    if (phase.name === "move" && action.type === "pick") return this.bestMoveGain(action.figure, phase.roll);
    if (phase.name === "move" && action.type === "move") return this.moveGain(phase.figure ?? 0, action.to);
    if (phase.name !== "attack") return IDLE;
    if (action.type === "attack") return this.fightGain(squares, phase.figure, action.figure, phase.opened);
    return action.type === "advance" ? this.gain(squares.with(phase.figure, phase.opened)) : 0;
  }

  private gain(squares: Placement): number {
    return this.evaluate(squares, this.side) - this.now;
  }

  /** Every fight is an even chance. A small bonus makes an even trade better than none. */
  private fightGain(squares: Placement, figure: Figure, target: Figure, opened: Square | null): number {
    const prize = zoneAt(this.config.board, squareOf(squares, target))?.square ?? opened;
    const won = squares.with(target, null).with(figure, prize ?? squareOf(squares, figure));
    return (this.gain(won) + this.gain(squares.with(figure, null))) / 2 - IDLE;
  }

  private moveGain(figure: Figure, to: Square): number {
    const key = to * this.state.squares.length + figure;
    const gain = this.moveGains.get(key) ?? this.landingGain(figure, to);
    this.moveGains.set(key, gain);
    return gain;
  }

  private landingGain(figure: Figure, to: Square): number {
    const squares = this.state.squares.slice();
    squares[figure] = to;
    if (!this.front.has(to)) return this.gain(squares);
    const targets = targetsOf(this.config.board, squares, figure);
    return Math.max(
      this.gain(squares),
      ...targets.map((target) => this.fightGain(squares, figure, target, null)),
    );
  }

  private bestMoveGain(figure: Figure, face: Face): number {
    const landings = [...routes(this.config.board, this.state.squares, figure, face).keys()];
    return Math.max(...landings.map((to) => this.moveGain(figure, to)));
  }

  private launchGain(target: Figure): number {
    const { board } = this.config;
    const { squares } = this.state;
    const mark = squareCentre(board, squareOf(squares, target));
    const pad = launchPoint(dimensionsOf(board), this.side, 0);
    const farness = Math.min(1, (Math.abs(mark.x - pad.x) + pad.z - mark.z) / 60);
    const gains = squares.map((square, figure) => {
      if (square === null || zoneAt(board, square)) return 0;
      const { x, z } = squareCentre(board, square);
      if (Math.max(Math.abs(x - mark.x), Math.abs(z - mark.z)) > CELL) return 0;
      const odds = figure === target ? HIT.near + (HIT.far - HIT.near) * farness : HIT.beside;
      return odds * this.gain(squares.with(figure, null));
    });
    return sum(gains);
  }

  private escapeGain(figures: Figure[]): number {
    const squares = [...this.state.squares];
    for (const figure of figures) squares[figure] = returnSpot(this.config.board, squares, figure);
    return this.gain(squares);
  }

  private actionGain(action: SlotAction): number {
    const { config, state, side } = this;
    const { board } = config;
    if (action === "launch") {
      if (isLongBattle(state)) return 0;
      return Math.max(
        0,
        ...standing(board, state.squares, enemyOf(side)).map((enemy) => this.launchGain(enemy)),
      );
    }
    if (action === "move") {
      const usualRoll = at(
        board.die.toSorted((one, other) => rank(one) - rank(other) || 0),
        3,
      );
      return Math.max(0, ...movable(config, state).map((figure) => this.bestMoveGain(figure, usualRoll)));
    }
    const freeable = captives(board, state.squares, side).slice(0, mostFreeable(board, state.squares, side));
    const gain =
      sum(board.die.map((face) => this.escapeGain(freeable.slice(0, rank(face))))) / board.die.length;
    const isAhead = zonesHeld(board, state.squares, side) > zonesHeld(board, state.squares, enemyOf(side));
    return isAhead ? gain * ESCAPE_WHILE_AHEAD : gain;
  }

  /** A slot is worth its own action, a little of its neighbours', and slightly less for being far off. */
  private slotGain(slot: number): number {
    const { board } = this.config;
    const dimensions = dimensionsOf(board);
    const near = range(board.wall.length).filter((other) => Math.abs(other - slot) <= 1);
    const gains = near.map((other) => {
      const action = at(board.wall, other);
      const gain = this.slotGains.get(action) ?? this.actionGain(action);
      this.slotGains.set(action, gain);
      return gain * (other === slot ? 1 - 2 * NEXT_SLOT_CHANCE : NEXT_SLOT_CHANCE);
    });
    return sum(gains) - Math.abs(slotX(dimensions, slot) - launchPoint(dimensions, this.side, 0).x) / 1000;
  }
}

/** Weighs a side's actions. The steps of one turn share what was worked out, until a figure moves. */
export function actionWeigher(
  config: RuleConfig,
  evaluate: Evaluation,
): (state: State, side: Side) => (action: Action) => number {
  let last: { key: string; tactics: Tactics } | undefined;
  return (state, side) => {
    const key = `${side} ${state.seat} ${isLongBattle(state)} ${state.squares.join()}`;
    if (last?.key !== key) {
      const kept = { ...state, squares: [...state.squares] };
      last = { key, tactics: new Tactics(config, evaluate, kept, side) };
    }
    const { tactics } = last;
    return (action) => tactics.gainOf(action, state.phase);
  };
}
