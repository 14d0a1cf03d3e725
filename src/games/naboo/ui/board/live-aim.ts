import type { Preview } from "../../../../widgets/previews.ts";
import { type Aim, withinLimits } from "../../physics/aim.ts";
import { actor } from "../../rules/armies.ts";
import type { State } from "../../rules/state.ts";

/** A shot that is still being aimed. */
export interface LiveAim extends Aim {
  /** How far the arm is drawn back, from 0 to 1. */
  pull: number;
}

export function liveAimOf(aim: Aim, isDrawn: boolean): LiveAim {
  return { ...aim, pull: isDrawn ? aim.power : 0 };
}

/** What other screens are sent. Scatter is added only once the shot is made, so this foretells nothing. */
export function previewValues({ offset, yaw, power, pull }: LiveAim): number[] {
  return [offset, yaw, power, pull > 0 ? 1 : 0];
}

/** The aim in a preview, within the catapult's limits. It is `null` unless it is well formed and its sender is to shoot. */
export function aimInPreview(preview: Preview | null, view: State): LiveAim | null {
  const isShooting = view.phase.name === "wall" || view.phase.name === "launch";
  if (!isShooting || preview?.seat !== actor(view)) return null;
  const [offset = NaN, yaw = NaN, power = NaN, drawn = NaN] = preview.values;
  if (![offset, yaw, power, drawn].every(Number.isFinite)) return null;
  return liveAimOf(withinLimits({ offset, yaw, power }), drawn > 0);
}

export function aimBetween(from: LiveAim, to: LiveAim, share: number): LiveAim {
  const blend = (key: keyof LiveAim): number => from[key] + (to[key] - from[key]) * share;
  return { offset: blend("offset"), yaw: blend("yaw"), power: blend("power"), pull: blend("pull") };
}
