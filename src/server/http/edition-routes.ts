import { z } from "zod";
import { SCHEMA_FILE } from "../../editions/export.ts";
import { editionFailure, keptEdition } from "../../protocol/editions.ts";
import { LIMITS } from "../../protocol/limits.ts";
import * as editions from "../../service/editions.ts";
import type { App, Context } from "../context.ts";
import { perMinute, sharedPerMinute } from "../limits/per-minute.ts";
import { bytesOf, idParams, withRawBodies } from "./requests.ts";

const baseQuery = z.object({
  base: z.string().optional().describe("The game whose built-in edition supplies the files left out."),
});

export function editionRoutes(app: App, { service }: Context): void {
  app.get(
    "/api/games/:id/edition",
    { schema: { summary: "A game's built-in edition, as parsed", params: idParams } },
    ({ params }) => editions.builtInEdition(service, params.id),
  );

  app.get(
    "/api/games/:id/edition/preview",
    {
      schema: {
        summary: "A game's built-in edition, as an upload is answered",
        params: idParams,
        response: { 200: keptEdition },
      },
    },
    ({ params }) => editions.previewEdition(service, params.id),
  );

  app.get(
    "/api/games/:id/edition.zip",
    { schema: { summary: "A game's built-in edition, as files to edit", params: idParams } },
    async ({ params: { id } }, reply) => {
      const zip = await editions.editionZip(service, id);
      return reply
        .type("application/zip")
        .header("content-disposition", `attachment; filename="${id}.zip"`)
        .send(zip);
    },
  );

  app.get(
    `/api/games/:id/${SCHEMA_FILE}`,
    { schema: { summary: "The JSON Schema of a game's edition.yaml", params: idParams } },
    ({ params }) => editions.manifestSchema(service, params.id),
  );

  app.get(
    "/api/tables/:id/pictures/:name",
    {
      schema: {
        summary: "A picture on a card of this table's edition",
        params: idParams.extend({ name: z.string() }),
      },
    },
    async ({ params: { id, name } }, reply) => {
      const { bytes, type } = await editions.tablePicture(service, id, name);
      return reply.type(type).header("cache-control", "private, max-age=86400").send(Buffer.from(bytes));
    },
  );

  const countLarge = sharedPerMinute(app, LIMITS.largeEditionsPerMinute, "editions of over 1 MB");
  withRawBodies(app, (scope) =>
    scope.post(
      "/api/editions",
      {
        config: perMinute(LIMITS.editionsPerMinute, "editions"),
        bodyLimit: LIMITS.editionBytes,
        schema: {
          summary: "Check an edition and keep it: a zip as the body, or zips and files in a multipart form",
          querystring: baseQuery,
          response: { 201: keptEdition, "4xx": editionFailure },
        },
      },
      async (request, reply) => {
        const upload = { bytes: bytesOf(request), contentType: request.headers["content-type"] };
        if (upload.bytes.length > LIMITS.editionTextBytes) await countLarge(request, reply);
        const edition = await editions.uploadEdition(service, upload, request.query.base);
        return reply.code(201).send(edition);
      },
    ),
  );
}
