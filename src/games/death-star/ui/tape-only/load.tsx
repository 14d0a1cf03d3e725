import type { ComponentType } from "react";
import type { DeathStar } from "../../rules/state.ts";
import { TapeOnly } from "./TapeOnly.tsx";

/** The edition is asked for only when a new tape is made, so a stored tape plays without it. */
export function tapeOnlyPage(builtInEdition: () => Promise<DeathStar["edition"]>): {
  default: ComponentType;
} {
  return { default: () => <TapeOnly builtInEdition={builtInEdition} /> };
}
