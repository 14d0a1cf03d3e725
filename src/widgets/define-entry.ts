import defaultCover from "./default-cover.svg";
import type { GameEntry } from "./screen.ts";

/** Fills in what a game's entry leaves out. */
export function defineEntry(definition: Pick<GameEntry, "title" | "load"> & Partial<GameEntry>): GameEntry {
  return { cover: defaultCover, extraPages: [], ...definition };
}
