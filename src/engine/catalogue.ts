import { BOT_LEVELS, type BotLevel, type Game } from "./game.ts";
import type { OptionSpecs } from "./options.ts";

/** What anyone may ask about a game before playing it. */
export interface GameInfo {
  id: string;
  title: string;
  summary: string;
  playerCounts: number[];
  suggestedPlayers: number;
  bots: BotLevel[];
  options: OptionSpecs;
}

export function infoOf({ id, title, summary, playerCounts, suggestedPlayers, options }: Game): GameInfo {
  return { id, title, summary, playerCounts, suggestedPlayers, bots: [...BOT_LEVELS], options };
}

/** What the page is told of a game. */
export function listingOf(game: Game): GameInfo & Pick<Game, "ladder"> {
  return { ...infoOf(game), ladder: game.ladder };
}
