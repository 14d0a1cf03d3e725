import type { GameEntry } from "../widgets/screen.ts";
import { avatarEntry } from "./avatar/ui/entry.ts";

/** Each game's cover and lazily loaded screen, by its id. */
export const SCREENS: Record<string, GameEntry> = { avatar: avatarEntry };
