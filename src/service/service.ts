import type { ExplainedAction, EditionFiles, Game, Prompt } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { EditionProblem } from "../protocol/editions.ts";
import type { TableEnvironment } from "../table/environment.ts";
import { TableCache } from "../table/table-cache.ts";
import { StoredGameLoader } from "./game-loader.ts";

/** A zip, or a multipart form of zips and files. */
export interface EditionUpload {
  bytes: Uint8Array;
  contentType: string | undefined;
}

/** The work on editions that needs a file system or a zip library. Bad files throw a `Refusal`. */
export interface EditionTools {
  builtIn(game: Game): EditionFiles;
  /** The built-in edition, as files to edit. */
  zip(game: Game): Uint8Array;
  /** The JSON Schema of `edition.yaml`. */
  manifestSchema(game: Game): object;
  unpack(upload: EditionUpload): Promise<EditionFiles>;
  /** Which game the files are for. */
  gameOf(files: EditionFiles): Game;
  /** The files to store. With `mayBorrow` the built-in edition supplies those that are not `given`. */
  check(
    game: Game,
    files: EditionFiles,
    mayBorrow: boolean,
  ): { files: EditionFiles; given: string[]; warnings: EditionProblem[] };
}

/** All that the service needs from the program that runs it. */
export interface ServiceEnvironment extends Omit<TableEnvironment, "loader"> {
  games: Game[];
  /** Throws a `Refusal` that lists the games. */
  findGame: (id: string) => Game;
  editions: EditionTools;
  /** What the hard bot would do. Each `client` gets a fair share. */
  hint(loaded: LoadedGame, prompt: Prompt, client: string): Promise<ExplainedAction | null>;
  /** Whether a new table may name the seed of its dice. */
  allowSeed: boolean;
}

/** The first argument of every function in this folder. */
export interface Service extends ServiceEnvironment, TableEnvironment {
  tables: TableCache;
}

/** End it with `tables.close()`. */
export function startService(given: ServiceEnvironment): Service {
  const loader = new StoredGameLoader(given.store, given.findGame, (game) => given.editions.builtIn(game));
  const env = { ...given, loader };
  return { ...env, tables: new TableCache(env) };
}
