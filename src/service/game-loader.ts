import { LRUCache } from "lru-cache";
import { labelOf } from "../editions/manifest.ts";
import { type Picture, pictureFile, pictureFrom, withoutPictures } from "../editions/pictures.ts";
import type { EditionFiles, Game } from "../engine/game.ts";
import { sum } from "../engine/lists.ts";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import { Refusal } from "../engine/refusal.ts";
import type { TableInfo } from "../protocol/messages.ts";
import type { GameLoader } from "../table/environment.ts";
import type { Store } from "../table/store.ts";

/** In characters of Base64: room for two editions at the limit. */
const PICTURES_KEPT = 70_000_000;

interface StoredEdition {
  game: string;
  files: EditionFiles;
  label: TableInfo["edition"];
}

/** Editions come from the store, so a table keeps its own when the built-in files change. */
export class StoredGameLoader implements GameLoader {
  private readonly builtInIds = new Map<Game, string>();

  private readonly editions = new LRUCache<string, StoredEdition>({
    max: 50,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const edition = await this.store.edition(id);
      return edition
        ? { ...edition, files: withoutPictures(edition.files), label: labelOf(edition.files) }
        : undefined;
    },
  });

  /** The editions whose pictures were last asked for. */
  private readonly withPictures = new LRUCache<string, EditionFiles>({
    maxSize: PICTURES_KEPT,
    sizeCalculation: (files) => sum(Object.values(files).map(({ length }) => length)) + 1,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => (await this.store.edition(id))?.files,
  });

  private readonly loaded = new LRUCache<string, LoadedGame, () => Promise<LoadedGame>>({
    max: 200,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: load }) => load(),
  });

  constructor(
    private readonly store: Store,
    readonly game: (id: string) => Game,
    private readonly builtInFiles: (game: Game) => EditionFiles,
  ) {}

  async builtInEditionId(game: Game): Promise<string> {
    const id = this.builtInIds.get(game) ?? (await this.store.keepEdition(game.id, this.builtInFiles(game)));
    this.builtInIds.set(game, id);
    return id;
  }

  async describeEdition(game: Game, editionId: string): Promise<TableInfo["edition"]> {
    return (await this.edition(game, editionId)).label;
  }

  load(
    game: Game,
    editionId: string,
    players: number,
    options: Record<string, unknown>,
  ): Promise<LoadedGame> {
    return this.loaded.forceFetch(JSON.stringify([game.id, editionId, players, options]), {
      context: async () => loadGame(game, (await this.edition(game, editionId)).files, players, options),
    });
  }

  async picture(editionId: string, name: string): Promise<Picture> {
    const stored = (await this.withPictures.fetch(editionId))?.[pictureFile(name)];
    if (stored === undefined) throw new Refusal("This table's edition has no such picture.", "missing");
    return pictureFrom(stored);
  }

  private async edition(game: Game, editionId: string): Promise<StoredEdition> {
    const edition = /^[0-9a-f]+$/.test(editionId) ? await this.editions.fetch(editionId) : undefined;
    if (edition?.game === game.id) return edition;
    throw new Refusal(`There is no edition of ${game.title} with that id.`, "missing");
  }
}
