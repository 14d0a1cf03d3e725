import { at, range } from "../../../engine/lists.ts";
import { completeChallenges, note, symbolsOf } from "./challenges.ts";
import { placeRda } from "./invasion.ts";
import type { BattleFace, Pieces } from "./pieces.ts";
import { activeWarrior, type Play, rdaOn, type Warrior } from "./state.ts";
import { receivePoints } from "./winning.ts";

export function isHit(pieces: Pieces, warrior: Warrior, face: BattleFace): boolean {
  return typeof face === "number" ? symbolsOf(pieces, warrior).includes(face) : face === "explosion";
}

export function defeatRda(play: Play, space: number, most: number): void {
  const { state, pieces, turn } = play;
  const stack = rdaOn(state, space);
  const amount = Math.min(most, stack);
  if (amount === 0) return;
  const { deeds } = activeWarrior(state);
  const { territory } = at(pieces.spaces, space);
  deeds.defeated[territory] = at(deeds.defeated, territory) + amount;
  deeds.tallestStack = Math.max(deeds.tallestStack, stack);
  state.rda[space] = stack - amount;
  turn.emit({ type: "rda-defeated", seat: state.active, space, amount });
  receivePoints(play, state.active, amount);
}

/** Hits count first, with any Avatar card that they complete, and RDA symbols after them. */
export function battle(play: Play): void {
  const { state, pieces, turn } = play;
  const warrior = activeWarrior(state);
  const space = warrior.place;
  const faces = range(state.secondDie ? 2 : 1).map(() => turn.chance.pick(pieces.battleDie));
  const hits = faces.filter((face) => isHit(pieces, warrior, face)).length;
  state.secondDie = false;
  note(warrior.deeds.battledIn, at(pieces.spaces, space).territory);
  turn.emit({ type: "battle-rolled", seat: state.active, space, faces, hits });
  defeatRda(play, space, hits);
  completeChallenges(play);
  placeRda(play, space, faces.filter((face) => face === "rda").length);
}
