import { LRUCache } from "lru-cache";
import { builtInEdition } from "../editions/folder.ts";
import { labelOf } from "../editions/manifest.ts";
import type { EditionFiles, Game } from "../engine/game.ts";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import { Refusal } from "../engine/refusal.ts";
import { findGame } from "../games/index.ts";
import type { TableInfo } from "../protocol/messages.ts";
import type { Shelf } from "../table/environment.ts";
import type { Store } from "../table/store.ts";

interface Kept {
  game: string;
  files: EditionFiles;
  label: TableInfo["edition"];
}

/** Editions come from the store, so a table keeps its own when the built-in files change. */
export class StoredShelf implements Shelf {
  readonly game = findGame;
  private readonly builtIn = new Map<Game, string>();

  private readonly editions = new LRUCache<string, Kept>({
    max: 50,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const edition = await this.store.edition(id);
      return edition ? { ...edition, label: labelOf(edition.files) } : undefined;
    },
  });

  private readonly loaded = new LRUCache<string, LoadedGame, () => Promise<LoadedGame>>({
    max: 200,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: load }) => load(),
  });

  constructor(private readonly store: Store) {}

  async builtInEdition(game: Game): Promise<string> {
    const id = this.builtIn.get(game) ?? (await this.store.keepEdition(game.id, builtInEdition(game.id)));
    this.builtIn.set(game, id);
    return id;
  }

  async describeEdition(game: Game, editionId: string): Promise<TableInfo["edition"]> {
    return (await this.kept(game, editionId)).label;
  }

  load(
    game: Game,
    editionId: string,
    players: number,
    options: Record<string, unknown>,
  ): Promise<LoadedGame> {
    return this.loaded.forceFetch(JSON.stringify([game.id, editionId, players, options]), {
      context: async () => loadGame(game, (await this.kept(game, editionId)).files, players, options),
    });
  }

  private async kept(game: Game, editionId: string): Promise<Kept> {
    const edition = /^[0-9a-f]+$/.test(editionId) ? await this.editions.fetch(editionId) : undefined;
    if (edition?.game === game.id) return edition;
    throw new Refusal(`There is no edition of ${game.title} with that id.`, "missing");
  }
}
