import { createContext, use } from "react";
import type { NamedPlayer } from "../../../engine/game.ts";
import type { Situation } from "../rules/state.ts";
import type { Note } from "../text/notes.ts";

/** What every part of the screen draws from. */
export interface ScreenContextValue {
  situation: Situation;
  players: NamedPlayer[];
  explain: (note: Note) => void;
}

export const ScreenContext = createContext<ScreenContextValue | null>(null);

export function useScreenContext(): ScreenContextValue {
  const value = use(ScreenContext);
  if (!value) throw new Error("This component must be inside a ScreenContext");
  return value;
}
