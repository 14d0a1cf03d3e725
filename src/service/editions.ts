import { checkEdition, gameOf, renamedIfEdited } from "../editions/check.ts";
import { exportedEdition, manifestJsonSchema } from "../editions/export.ts";
import { labelOf } from "../editions/manifest.ts";
import type { EditionFiles, Game } from "../engine/game.ts";
import type { KeptEdition } from "../protocol/editions.ts";
import type { Service } from "./service.ts";

/** A zip, or a multipart form of zips and files. */
export interface EditionUpload {
  bytes: Uint8Array;
  contentType: string | undefined;
}

/** The zip library is large, and most games never need it. */
const loadArchive = (): Promise<typeof import("../editions/archive.ts")> => import("../editions/archive.ts");

async function checkAndStore(
  { builtInFiles, store, loader }: Service,
  game: Game,
  upload: EditionFiles,
  mayBorrow: boolean,
): Promise<KeptEdition> {
  const builtIn = builtInFiles(game.id);
  const checked = checkEdition(game, upload, builtIn, { mayBorrow });
  const { given, warnings } = checked;
  const files = renamedIfEdited(game, checked, builtIn);
  const id = await store.keepEdition(game.id, files);
  const { rules } = await loader.load(game, id, game.suggestedPlayers, {});
  return {
    id,
    game: game.id,
    ...labelOf(files),
    files: Object.keys(files).map((name) => ({ name, isGiven: given.includes(name) })),
    warnings,
    pieces: { ...rules.pieces },
  };
}

/** With a `base`, that game's built-in edition supplies the files that are left out. */
export async function uploadEdition(
  service: Service,
  { bytes, contentType }: EditionUpload,
  base?: string,
): Promise<KeptEdition> {
  const { filesInForm, unzipEdition } = await loadArchive();
  const files = await (contentType?.startsWith("multipart/")
    ? filesInForm(bytes, contentType)
    : unzipEdition(bytes));
  const game =
    base === undefined ? gameOf(files, service.games, service.builtInFiles) : service.findGame(base);
  return checkAndStore(service, game, files, base !== undefined);
}

/** A built-in edition does not change while the service runs, and reading one costs hundreds of moves. */
function oncePerGame<Answer>(
  make: (service: Service, game: Game) => Answer | Promise<Answer>,
): (service: Service, gameId: string) => Promise<Answer> {
  const answersOf = new WeakMap<Service, Map<Game, Answer>>();
  return async (service, gameId) => {
    const game = service.findGame(gameId);
    const answers = answersOf.get(service) ?? new Map<Game, Answer>();
    answersOf.set(service, answers);
    const answer = answers.get(game) ?? (await make(service, game));
    answers.set(game, answer);
    return answer;
  };
}

export const builtInEdition = oncePerGame(({ builtInFiles }, game) =>
  game.readEdition(builtInFiles(game.id)),
);

/** The built-in edition, as an upload of it would be answered. */
export const previewEdition = oncePerGame((service, game) => checkAndStore(service, game, {}, true));

export const editionZip = oncePerGame(async ({ builtInFiles }, game) => {
  const { zipOf } = await loadArchive();
  return zipOf(exportedEdition(game, builtInFiles(game.id)));
});

export const manifestSchema = oncePerGame((_service, game) => manifestJsonSchema(game));
