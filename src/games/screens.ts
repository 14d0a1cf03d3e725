import type { GameEntry } from "../widgets/screen.ts";
import { avatarEntry } from "./avatar/ui/entry.ts";
import { deathStarEntry } from "./death-star/ui/entry.ts";
import { nabooEntry } from "./naboo/ui/entry.ts";

/** Each game's cover and lazily loaded screen, by its id. */
export const SCREENS: Record<string, GameEntry> = {
  avatar: avatarEntry,
  "death-star": deathStarEntry,
  naboo: nabooEntry,
};
