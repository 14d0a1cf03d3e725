import type { Seat } from "../../../engine/game.ts";
import { best } from "../../../engine/lists.ts";
import type { Player, Position } from "./state.ts";
import { isPlugged } from "./stormtrooper.ts";
import { plantedCount, playerAt, rebels, seatsFrom } from "./public-state.ts";
import type { Condition, Role } from "./vocabulary.ts";

/** The seats that a role names, for a card or order of `seat`. A tie goes clockwise from the die holder. */
export function seatsIn(position: Position, role: Role, seat: Seat): Seat[] {
  const { holder, pupil } = position.state;
  const all = rebels(position.state);
  const first = (score: (player: Player) => number): Seat[] => [
    best(all, (rebel) => score(playerAt(position, rebel))),
  ];
  switch (role) {
    case "holder":
      return [holder];
    case "pupil":
      return pupil === null || playerAt(position, pupil).left ? [] : [pupil];
    case "rebels":
      return all;
    case "everyone":
      return seatsFrom(position.state, holder);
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

export function holds(position: Position, condition: Condition, seat: Seat): boolean {
  switch (condition) {
    case "sealed":
    case "open":
      return position.state.innerOpen === (condition === "open");
    case "plugged":
    case "unplugged":
      return isPlugged(position, seat) === (condition === "plugged");
    case "detained":
    case "free":
      return playerAt(position, seat).detained === (condition === "detained");
  }
}
