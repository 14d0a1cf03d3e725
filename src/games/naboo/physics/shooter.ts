import type { Side } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";
import type { Aim } from "./aim.ts";
import type { Fall, Recording } from "./recording.ts";

/** All that the rules ask of physics. The aim already has its scatter, so the same call gives the same answer. */
export interface Shooter {
  atWall(side: Side, aim: Aim, squares: Placement): { slot: number | null; recording: Recording };
  atFigures(side: Side, aim: Aim, squares: Placement): { falls: Fall[]; recording: Recording };
}
