import "@fontsource-variable/cinzel";
import type { ComponentType } from "react";
import { loadShooter } from "../../physics/rapier.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { Range } from "./Range.tsx";

const readPieces: (response: Response) => Promise<Pieces> = (response) => response.json();

/** Here alone the physics runs in the page: nothing is at stake. */
export async function loadRange(): Promise<{ default: ComponentType }> {
  const response = await fetch("api/games/naboo/edition");
  if (!response.ok) throw new Error("The server did not send the board.");
  const pieces = await readPieces(response);
  const shooter = await loadShooter(pieces);
  return { default: () => <Range pieces={pieces} shooter={shooter} /> };
}
