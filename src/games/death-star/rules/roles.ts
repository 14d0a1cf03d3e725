import type { Seat } from "../../../engine/game.ts";
import { best } from "../../../engine/lists.ts";
import type { PlayerState, Situation } from "./state.ts";
import { isPlugged } from "./stormtrooper.ts";
import { plantedCount, playerAt, rebels, seatsFrom } from "./public-state.ts";
import type { Condition, Role } from "./vocabulary.ts";

/** The seats that a role names, for a card or order of `seat`. A tie goes clockwise from the die holder. */
export function seatsIn(situation: Situation, role: Role, seat: Seat): Seat[] {
  const { holder, pupil } = situation.state;
  const all = rebels(situation.state);
  const first = (score: (player: PlayerState) => number): Seat[] => [
    best(all, (rebel) => score(playerAt(situation, rebel))),
  ];
  switch (role) {
    case "holder":
      return [holder];
    case "pupil":
      return pupil === null || playerAt(situation, pupil).left ? [] : [pupil];
    case "rebels":
      return all;
    case "everyone":
      return seatsFrom(situation.state, holder);
    case "rivals":
      return all.filter((rebel) => rebel !== seat);
    case "leader":
      return first(plantedCount);
    case "straggler":
      return first((player) => -plantedCount(player));
    case "richest":
      return first(({ cards }) => cards.length);
    case "poorest":
      return first(({ cards }) => -cards.length);
    case "darkest":
      return first(({ dark }) => dark);
    case "lightest":
      return first(({ dark }) => -dark);
  }
}

export function holds(situation: Situation, condition: Condition, seat: Seat): boolean {
  switch (condition) {
    case "sealed":
    case "open":
      return situation.state.innerOpen === (condition === "open");
    case "plugged":
    case "unplugged":
      return isPlugged(situation, seat) === (condition === "plugged");
    case "detained":
    case "free":
      return playerAt(situation, seat).detained === (condition === "detained");
  }
}
