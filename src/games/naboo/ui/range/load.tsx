import "@fontsource-variable/cinzel";
import type { ComponentType } from "react";
import { loadShooter } from "../../physics/rapier.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { Range } from "./Range.tsx";

/** Here alone the physics runs in the page: nothing is at stake. */
export async function loadRange(builtInEdition: () => Promise<Pieces>): Promise<{ default: ComponentType }> {
  const pieces = await builtInEdition();
  const shooter = await loadShooter(pieces);
  return { default: () => <Range pieces={pieces} shooter={shooter} /> };
}
