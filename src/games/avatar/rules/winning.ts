import type { Seat } from "../../../engine/game.ts";
import { at, range, sum } from "../../../engine/lists.ts";
import { POINTS_TO_WIN } from "./pieces.ts";
import { type Play, type Scene } from "./state.ts";

export function seatsInPlay({ warriors }: Scene): Seat[] {
  return range(warriors.length).filter((seat) => !at(warriors, seat).resigned);
}

export function leaders(scene: Scene): Seat[] {
  const seats = seatsInPlay(scene);
  const most = Math.max(...seats.map((seat) => at(scene.warriors, seat).points));
  return seats.filter((seat) => at(scene.warriors, seat).points === most);
}

export function winnersIfTreeFalls(scene: Scene): Seat[] {
  return scene.teamGoal === null ? leaders(scene) : [];
}

export function teamPoints({ warriors }: Scene): number {
  return sum(warriors.map(({ points }) => points));
}

export function endGame(
  { state, turn }: Play,
  winners: Seat[],
  ending: "points" | "tree-destroyed" | "resigned",
): void {
  state.outcome = { winners, ending };
  turn.emit({ type: "game-ended", outcome: state.outcome });
}

export function receivePoints(play: Play, seat: Seat, points: number): void {
  const { state } = play;
  const warrior = at(state.warriors, seat);
  warrior.points += points;
  if (state.teamGoal === null) {
    if (warrior.points >= POINTS_TO_WIN) endGame(play, [seat], "points");
  } else if (teamPoints(state) >= state.teamGoal) {
    endGame(play, seatsInPlay(state), "points");
  }
}
