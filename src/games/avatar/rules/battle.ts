import { range } from "../../../engine/lists.ts";
import { completeChallenges, symbolsOf } from "./challenges.ts";
import { placeRda } from "./invasion.ts";
import type { BattleFace, Pieces } from "./pieces.ts";
import { emit } from "./reducer.ts";
import { activeWarrior, type RuleContext, rdaOn, type Warrior } from "./state.ts";
import { endIfWon } from "./winning.ts";

export function isHit(pieces: Pieces, warrior: Warrior, face: BattleFace): boolean {
  return typeof face === "number" ? symbolsOf(pieces, warrior).includes(face) : face === "explosion";
}

/** How many of the battle die's faces are hits for this player. */
export function hitFaces(pieces: Pieces, warrior: Warrior): number {
  return pieces.battleDie.filter((face) => isHit(pieces, warrior, face)).length;
}

export function defeatRda(context: RuleContext, space: number, most: number): void {
  const { state } = context;
  const amount = Math.min(most, rdaOn(state, space));
  if (amount === 0) return;
  emit(context, { type: "rda-defeated", seat: state.active, space, amount });
  endIfWon(context, state.active);
}

/** Hits count first, with any Avatar card that they complete, and RDA symbols after them. */
export function battle(context: RuleContext): void {
  const { state, pieces, step } = context;
  const warrior = activeWarrior(state);
  const space = warrior.place;
  const faces = range(state.secondDie ? 2 : 1).map(() => step.chance.pick(pieces.battleDie));
  const hits = faces.filter((face) => isHit(pieces, warrior, face)).length;
  emit(context, { type: "battle-rolled", seat: state.active, space, faces, hits });
  defeatRda(context, space, hits);
  completeChallenges(context);
  placeRda(context, space, faces.filter((face) => face === "rda").length);
}
