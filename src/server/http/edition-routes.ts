import { LRUCache } from "lru-cache";
import { z } from "zod";
import { checkEdition, gameOf, honestlyNamed } from "../../editions/check.ts";
import { exportedEdition, manifestJsonSchema, SCHEMA_FILE } from "../../editions/export.ts";
import { builtInEdition } from "../../editions/folder.ts";
import { labelOf } from "../../editions/manifest.ts";
import { filesInForm, unzipEdition, zipOf } from "../../editions/parcel.ts";
import { EditionRefusal } from "../../editions/problems.ts";
import type { EditionFiles, Game } from "../../engine/game.ts";
import { findGame, GAMES } from "../../games/index.ts";
import { editionFailure, type KeptEdition, keptEdition } from "../../protocol/editions.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Ports } from "../../table/environment.ts";
import { type App, type Context, perMinute } from "../context.ts";

const params = z.object({ id: z.string() });

async function keep(
  { store, shelf }: Ports,
  game: Game,
  given: EditionFiles,
  mayBorrow: boolean,
): Promise<KeptEdition> {
  const checked = checkEdition(game, given, { mayBorrow });
  const files = honestlyNamed(game, checked);
  const id = await store.keepEdition(game.id, files);
  const { rules } = await shelf.load(game, id, game.suggestedPlayers, {});
  return {
    id,
    game: game.id,
    ...labelOf(files),
    files: Object.keys(files).map((name) => ({ name, isGiven: checked.given.includes(name) })),
    warnings: checked.warnings,
    pieces: { ...rules.pieces },
  };
}

/** A built-in edition does not change while the server runs, and reading one takes as long as hundreds of moves. */
function oncePerGame<Answer extends object>(
  make: (game: Game) => Answer | Promise<Answer>,
): (id: string) => Promise<Answer> {
  const answers = new LRUCache<Game, Answer>({ max: GAMES.length, fetchMethod: (game) => make(game) });
  return (id) => answers.forceFetch(findGame(id));
}

function builtInRoutes(app: App, ports: Ports): void {
  const parsed = oncePerGame((game) => game.readEdition(builtInEdition(game.id)));
  const preview = oncePerGame((game) => keep(ports, game, {}, true));
  const zipped = oncePerGame((game) => zipOf(exportedEdition(game)));
  const schema = oncePerGame(manifestJsonSchema);

  app.get(
    "/api/games/:id/edition",
    { schema: { summary: "A game's built-in edition, as parsed", params } },
    ({ params: { id } }) => parsed(id),
  );

  app.get(
    "/api/games/:id/edition/preview",
    {
      schema: {
        summary: "A game's built-in edition, as an upload is answered",
        params,
        response: { 200: keptEdition },
      },
    },
    ({ params: { id } }) => preview(id),
  );

  app.get(
    "/api/games/:id/edition.zip",
    { schema: { summary: "A game's built-in edition, as files to edit", params } },
    async ({ params: { id } }, reply) => {
      const zip = await zipped(id);
      return reply
        .type("application/zip")
        .header("content-disposition", `attachment; filename="${id}.zip"`)
        .send(zip);
    },
  );

  app.get(
    `/api/games/:id/${SCHEMA_FILE}`,
    { schema: { summary: "The JSON Schema of a game's edition.yaml", params } },
    ({ params: { id } }) => schema(id),
  );
}

export function editionRoutes(app: App, { ports }: Context): void {
  builtInRoutes(app, ports);

  // The body is taken as bytes whatever its type, so that a zip cut short is called that.
  void app.register((scope: App, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, parsed) => parsed(null, body));
    scope.post(
      "/api/editions",
      {
        config: perMinute(LIMITS.editionsPerMinute, "editions"),
        bodyLimit: LIMITS.editionBytes,
        schema: {
          summary: "Check an edition and keep it: a zip as the body, or zips and files in a multipart form",
          querystring: z.object({
            base: z
              .string()
              .optional()
              .describe("The game whose built-in edition supplies the files left out."),
          }),
          response: { 201: keptEdition, "4xx": editionFailure },
        },
      },
      async ({ body, headers, query: { base } }, reply) => {
        const bytes = Buffer.isBuffer(body) ? body : Buffer.of();
        const type = headers["content-type"];
        try {
          const given = type?.startsWith("multipart/") ? await filesInForm(bytes, type) : unzipEdition(bytes);
          const game = base === undefined ? gameOf(given, GAMES) : findGame(base);
          return await reply.code(201).send(await keep(ports, game, given, base !== undefined));
        } catch (fault) {
          if (!(fault instanceof EditionRefusal)) throw fault;
          return reply.code(400).send({ message: fault.message, problems: fault.problems });
        }
      },
    );
    done();
  });
}
