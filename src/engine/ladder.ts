import type { BotLevel } from "./bot-levels.ts";
import type { OptionValues } from "./options.ts";

/** A table for one person against bots. */
export interface SoloSetUp {
  /** `null` is the person's seat. */
  seats: ({ name: string; bot: BotLevel } | null)[];
  options: OptionValues;
  /** The seats and options in a sentence or two, for the player. */
  terms: string;
}

export interface Rung extends SoloSetUp {
  /** Devices keep their progress under it, so it never changes. */
  id: string;
  /** The name of the bot whose face stands for the rung. */
  opponent: string;
  title: string;
  /** What the opponent says before the game. */
  line: string;
}

/** What a game offers to someone who plays alone. */
export interface Ladder {
  /** The easiest first. */
  rungs: Rung[];
  /** The game of the day takes these in turn. None may race a wall clock, or it would not be the same for everyone. */
  daily: SoloSetUp[];
}
