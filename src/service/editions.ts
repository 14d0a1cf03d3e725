import { checkEdition, gameOf, renamedIfEdited } from "../editions/check.ts";
import { exportedEdition, manifestJsonSchema } from "../editions/export.ts";
import type { GivenFile } from "../editions/given-files.ts";
import { labelOf } from "../editions/manifest.ts";
import type { Picture } from "../editions/pictures.ts";
import type { Game } from "../engine/game.ts";
import type { KeptEdition } from "../protocol/editions.ts";
import type { Service } from "./service.ts";

/** A zip, or a multipart form of zips and files. */
export interface EditionUpload {
  bytes: Uint8Array;
  contentType: string | undefined;
}

/** The libraries for zips and workbooks are large, and most games never need them. */
const loadIntake = (): Promise<typeof import("../editions/intake.ts")> => import("../editions/intake.ts");

async function checkAndStore(
  { builtInFiles, store, loader }: Service,
  game: Game,
  upload: GivenFile[],
  mayBorrow: boolean,
): Promise<KeptEdition> {
  const builtIn = builtInFiles(game.id);
  const checked = checkEdition(game, upload, builtIn, { mayBorrow });
  const { uses, warnings } = checked;
  const files = renamedIfEdited(game, checked, builtIn);
  const id = await store.keepEdition(game.id, files);
  const { rules } = await loader.load(game, id, game.suggestedPlayers, {});
  return {
    id,
    game: game.id,
    ...labelOf(files),
    files: Object.keys(files).map((name) => ({ name, isGiven: uses.some(({ usedAs }) => usedAs === name) })),
    chosen: uses,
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
  const { readForm, readZip } = await loadIntake();
  const files = await (contentType?.startsWith("multipart/") ? readForm(bytes, contentType) : readZip(bytes));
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
export const previewEdition = oncePerGame((service, game) => checkAndStore(service, game, [], true));

export const editionZip = oncePerGame(async ({ builtInFiles }, game) => {
  const { zipOf } = await import("../editions/zip.ts");
  return zipOf(exportedEdition(game, builtInFiles(game.id)));
});

export const manifestSchema = oncePerGame((_service, game) => manifestJsonSchema(game));

/** A picture can be had only through a table that is played with its edition. */
export async function tablePicture({ tables, loader }: Service, id: string, name: string): Promise<Picture> {
  const { header } = (await tables.open(id)).state();
  return loader.picture(header.editionId, name);
}
