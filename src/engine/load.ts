import type { EditionFiles, Game, Rules, GameTypes } from "./game.ts";
import { readOptions } from "./options.ts";
import { oneOf, Refusal } from "./refusal.ts";

/** A game made ready for one player count. Any number of matches can share it. */
export interface LoadedGame<S extends GameTypes = GameTypes> {
  game: Game<S>;
  rules: Rules<S>;
  players: number;
  options: S["options"];
  edition: EditionFiles;
}

export function requirePlayerCount(game: Game, players: number): void {
  if (game.playerCounts.includes(players)) return;
  throw new Refusal(`${game.title} is for ${oneOf(game.playerCounts)} players, not ${players}.`);
}

export async function loadGame(
  game: Game,
  edition: EditionFiles,
  players: number,
  givenOptions: Record<string, unknown> = {},
): Promise<LoadedGame> {
  requirePlayerCount(game, players);
  const options = readOptions(game.options, givenOptions, players);
  const rules = await game.load(game.readEdition(edition), options, players);
  return { game, rules, players, options, edition };
}
