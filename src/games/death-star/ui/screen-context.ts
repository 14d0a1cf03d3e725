import { createContext, use } from "react";
import type { NamedPlayer } from "../../../engine/game.ts";
import type { Scene } from "../rules/state.ts";

export interface Note {
  title: string;
  lines: string[];
}

/** What every part of the screen draws from. */
export interface OnTable {
  scene: Scene;
  players: NamedPlayer[];
  explain: (note: Note) => void;
}

export const TableContext = createContext<OnTable | null>(null);

export function useTable(): OnTable {
  const table = use(TableContext);
  if (!table) throw new Error("This part needs a table around it");
  return table;
}
