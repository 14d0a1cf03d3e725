import { createContext } from "react";
import type { Seat } from "../engine/game.ts";

/** What a table's club remembers, for a game that has a narrator. */
export interface ClubMemory {
  lastWinners: Seat[];
  /** The narrator's lines that the club has heard, on any device. The latest is last. */
  heard: string[];
  hear: (lines: string[]) => void;
}

/** `null` unless the table has a club. */
export const ClubMemoryContext = createContext<ClubMemory | null>(null);
