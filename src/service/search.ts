import { LRUCache } from "lru-cache";
import { quickChance } from "../engine/chance.ts";
import type { BotLevel, EditionFiles, ExplainedAction, Game, Prompt, Tagged } from "../engine/game.ts";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import type { OptionValues } from "../engine/options.ts";

/** The hard bot's work, as plain data that can be sent to another thread. */
export interface SearchRequest {
  wants: "move" | "hint";
  /** `key` is the same for as long as the rest is. */
  table: { key: number; game: string; edition: EditionFiles; players: number; options: OptionValues };
  prompt: Omit<Prompt, "chance">;
  seed: number;
}

export interface SearchResult {
  move?: Tagged | null;
  hint?: ExplainedAction | null;
}

export type Search = (request: SearchRequest) => Promise<SearchResult>;

const keys = new WeakMap<LoadedGame, number>();
let lastKey = 0;

/** Only `hard` searches, and only when the game waits on it for a real choice. */
export function needsSearch(level: BotLevel, prompt: Prompt): boolean {
  return level === "hard" && prompt.mustAct && prompt.actions.length > 1;
}

export function searchRequest(
  wants: SearchRequest["wants"],
  loaded: LoadedGame,
  { chance, ...prompt }: Prompt,
): SearchRequest {
  const { game, edition, players, options } = loaded;
  const key = keys.get(loaded) ?? ++lastKey;
  keys.set(loaded, key);
  return {
    wants,
    table: { key, game: game.id, edition, players, options },
    prompt,
    seed: chance.below(2 ** 32),
  };
}

/** What the thread that searches runs. It keeps the games that it has loaded. */
export function searcher(findGame: (id: string) => Game): Search {
  const loaded = new LRUCache<number, LoadedGame, SearchRequest["table"]>({
    max: 50,
    fetchMethod: (_key, _stale, { context: { game, edition, players, options } }) =>
      loadGame(findGame(game), edition, players, options),
  });
  return async ({ wants, table, prompt: given, seed }) => {
    const { game, rules, options } = await loaded.forceFetch(table.key, { context: table });
    const prompt = { ...given, chance: quickChance(seed) };
    if (wants === "hint") return { hint: game.hint(prompt, rules, options) };
    return { move: game.bot("hard", rules, options).choose(prompt) };
  };
}
