import { LRUCache } from "lru-cache";
import { quickChance } from "../../engine/chance.ts";
import type { ExplainedAction, EditionFiles, Prompt, Tagged } from "../../engine/game.ts";
import { type LoadedGame, loadGame } from "../../engine/load.ts";
import type { OptionValues } from "../../engine/options.ts";
import { findGame } from "../../games/index.ts";

export interface SearchRequest {
  wants: "move" | "hint";
  /** `key` is the same for as long as the rest is. */
  table: { key: string; game: string; edition: EditionFiles; players: number; options: OptionValues };
  prompt: Omit<Prompt, "chance">;
  seed: number;
}

export interface SearchResult {
  move?: Tagged | null;
  hint?: ExplainedAction | null;
}

const loaded = new LRUCache<string, LoadedGame, SearchRequest["table"]>({
  max: 50,
  fetchMethod: (_key, _stale, { context: { game, edition, players, options } }) =>
    loadGame(findGame(game), edition, players, options),
});

export default async function search({
  wants,
  table,
  prompt: given,
  seed,
}: SearchRequest): Promise<SearchResult> {
  const { game, rules, options } = await loaded.forceFetch(table.key, { context: table });
  const prompt = { ...given, chance: quickChance(seed) };
  if (wants === "hint") return { hint: game.hint(prompt, rules, options) };
  return { move: game.bot("hard", rules, options).choose(prompt) };
}
