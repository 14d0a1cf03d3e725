import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import { POINTS_TO_WIN } from "./pieces.ts";
import { activeWarrior, type Play, type Scene } from "./state.ts";

export function seatsInPlay({ warriors }: Scene): Seat[] {
  return range(warriors.length).filter((seat) => !at(warriors, seat).resigned);
}

/** Who wins if the Tree of Souls falls now. */
export function leaders(scene: Scene): Seat[] {
  const pointsOf = (seat: Seat): number => at(scene.warriors, seat).points;
  const seats = seatsInPlay(scene);
  const most = Math.max(...seats.map(pointsOf));
  return seats.filter((seat) => pointsOf(seat) === most);
}

export function endGame(
  { state, turn }: Play,
  winners: Seat[],
  ending: "points" | "tree-destroyed" | "resigned",
): void {
  state.outcome = { winners, ending };
  turn.emit({ type: "game-ended", outcome: state.outcome });
}

export function receivePoints(play: Play, points: number): void {
  const warrior = activeWarrior(play.state);
  warrior.points += points;
  if (warrior.points >= POINTS_TO_WIN) endGame(play, [play.state.active], "points");
}
