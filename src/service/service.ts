import type { BuiltInEditions } from "../editions/check.ts";
import type { ExplainedAction, Game, Prompt } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { TableEnvironment } from "../table/environment.ts";
import { TableCache } from "../table/table-cache.ts";
import type { StoreWithClubs } from "./clubs/access.ts";
import { watchForClub } from "./clubs/results.ts";
import { StoredGameLoader } from "./game-loader.ts";
import { ReviewQueue } from "./review-queue.ts";
import type { Reviewer } from "./reviewer.ts";

/** All that the service needs from the program that runs it. */
export interface ServiceEnvironment extends Omit<TableEnvironment, "loader"> {
  store: StoreWithClubs;
  games: Game[];
  /** Throws a `Refusal` that lists the games. */
  findGame: (id: string) => Game;
  builtInFiles: BuiltInEditions;
  /** What the hard bot would do. Each `client` gets a fair share. */
  hint(loaded: LoadedGame, prompt: Prompt, client: string): Promise<ExplainedAction | null>;
  /** Reviews a finished game, on a thread of its own. */
  review: Reviewer;
  /** Whether a new table may name the seed of its dice. */
  allowSeed: boolean;
  /** Milliseconds since 1970, which date a club's results. */
  wallTime: () => number;
}

/** The first argument of every function in this folder. */
export interface Service extends ServiceEnvironment, TableEnvironment {
  store: StoreWithClubs;
  tables: TableCache;
  loader: StoredGameLoader;
  reviews: ReviewQueue;
}

/** End it with `tables.close()`. */
export function startService(given: ServiceEnvironment): Service {
  const loader = new StoredGameLoader(given.store, given.findGame, (game) => given.builtInFiles(game.id));
  const env = { ...given, loader };
  const service: Service = {
    ...env,
    reviews: new ReviewQueue(given.scheduler),
    tables: new TableCache(env, (table) => watchForClub(service, table)),
  };
  return service;
}
