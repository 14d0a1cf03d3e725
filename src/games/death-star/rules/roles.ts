import type { Seat } from "../../../engine/game.ts";
import { best } from "../../../engine/lists.ts";
import type { Player, Scene } from "./state.ts";
import { isPlugged } from "./stormtrooper.ts";
import { plantedCount, playerAt, rebels, seatsFrom } from "./public-state.ts";
import type { Condition, Role } from "./vocabulary.ts";

/** The seats that a role names, for a card or order of `seat`. A tie goes clockwise from the die holder. */
export function seatsIn(scene: Scene, role: Role, seat: Seat): Seat[] {
  const { holder, pupil } = scene.state;
  const all = rebels(scene.state);
  const first = (score: (player: Player) => number): Seat[] => [
    best(all, (rebel) => score(playerAt(scene, rebel))),
  ];
  switch (role) {
    case "holder":
      return [holder];
    case "pupil":
      return pupil === null || playerAt(scene, pupil).left ? [] : [pupil];
    case "rebels":
      return all;
    case "everyone":
      return seatsFrom(scene.state, holder);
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

export function holds(scene: Scene, condition: Condition, seat: Seat): boolean {
  switch (condition) {
    case "sealed":
    case "open":
      return scene.state.innerOpen === (condition === "open");
    case "plugged":
    case "unplugged":
      return isPlugged(scene, seat) === (condition === "plugged");
    case "detained":
    case "free":
      return playerAt(scene, seat).detained === (condition === "detained");
  }
}
