import { SharedRandomness } from "../../../bots/shared-randomness.ts";
import { quickChance } from "../../../engine/chance.ts";
import { range } from "../../../engine/lists.ts";
import { type Aim, aimAtFigure, aimAtSlot, CATAPULT_SCATTER, scattered } from "../physics/aim.ts";
import { dimensionsOf, squareCentre } from "../physics/dimensions.ts";
import type { Shooter } from "../physics/shooter.ts";
import { allSquares, type Board } from "../rules/board.ts";
import { type Side, SIDES, type Square } from "../rules/pieces.ts";
import { modelShooter } from "./shot-model.ts";

const SHOTS = 96;

/** What a well-aimed shot does on the model, counted once for each target. */
export class ShotOdds {
  private readonly model: Shooter;
  private readonly slots: number[][] = [];
  private readonly falls: number[][] = [];

  /** `shorterBy` is taken off the power of a listed launch. */
  constructor(
    private readonly board: Board,
    private readonly shorterBy = 0,
  ) {
    this.model = modelShooter(board);
  }

  /** The chance of each slot, among the shots at this one that stay in a slot. */
  ofSlots(side: Side, slot: number): number[] {
    return (this.slots[slot * SIDES.length + side] ??= this.countSlots(side, slot));
  }

  /** The chance that a figure on each square falls to a launch at this one. */
  ofFalls(side: Side, target: Square): number[] {
    return (this.falls[target * SIDES.length + side] ??= this.countFalls(side, target));
  }

  private scatter(aim: Aim): Aim[] {
    const randomness = new SharedRandomness(quickChance(1));
    return range(SHOTS).map(() => {
      randomness.nextSample();
      randomness.beginTurn(0);
      return scattered(dimensionsOf(this.board), aim, CATAPULT_SCATTER, randomness);
    });
  }

  private countSlots(side: Side, slot: number): number[] {
    const aims = this.scatter(aimAtSlot(dimensionsOf(this.board), side, slot));
    const hits = aims.flatMap((aim) => this.model.atWall(side, aim, []).slot ?? []);
    return this.board.wall.map(
      (_, each) => hits.filter((hit) => hit === each).length / Math.max(1, hits.length),
    );
  }

  private countFalls(side: Side, target: Square): number[] {
    const { board, model } = this;
    const everywhere = allSquares(board);
    const odds = everywhere.map(() => 0);
    const listed = aimAtFigure(dimensionsOf(board), side, squareCentre(board, target));
    for (const aim of this.scatter({ ...listed, power: listed.power - this.shorterBy })) {
      for (const { figure: square } of model.atFigures(side, aim, everywhere).falls) {
        odds[square] = (odds[square] ?? 0) + 1 / SHOTS;
      }
    }
    return odds;
  }
}
