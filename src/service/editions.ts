import { labelOf } from "../editions/manifest.ts";
import type { EditionFiles, Game } from "../engine/game.ts";
import type { KeptEdition } from "../protocol/editions.ts";
import type { EditionUpload, Service } from "./service.ts";

async function checkAndStore(
  { editions, store, loader }: Service,
  game: Game,
  upload: EditionFiles,
  mayBorrow: boolean,
): Promise<KeptEdition> {
  const { files, given, warnings } = editions.check(game, upload, mayBorrow);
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
  upload: EditionUpload,
  base?: string,
): Promise<KeptEdition> {
  const files = await service.editions.unpack(upload);
  const game = base === undefined ? service.editions.gameOf(files) : service.findGame(base);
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

export const builtInEdition = oncePerGame(({ editions }, game) => game.readEdition(editions.builtIn(game)));

/** The built-in edition, as an upload of it would be answered. */
export const previewEdition = oncePerGame((service, game) => checkAndStore(service, game, {}, true));

export const editionZip = oncePerGame(({ editions }, game) => editions.zip(game));

export const manifestSchema = oncePerGame(({ editions }, game) => editions.manifestSchema(game));
