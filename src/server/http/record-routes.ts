import { z } from "zod";
import { Refusal } from "../../engine/refusal.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { statusOf } from "../../table/frames.ts";
import { loadFor } from "../../table/saved-table.ts";
import { recordOf, replayOf } from "../../service/records.ts";
import { roleOf, seatOf } from "../../table/tokens.ts";
import { atOnce } from "../limits/at-once.ts";
import { clientOf } from "../limits/connection-limits.ts";
import { type App, type Context, perMinute, perMinuteFromOutside, tokenHashOf } from "../context.ts";
import { tableParams } from "./table-routes.ts";
import { UploadedRecords } from "../threads/uploaded-records.ts";

const viewerQuery = z.object({ seat: z.coerce.number().int().min(0).optional() });

export function recordRoutes(app: App, { tables, ports, settings }: Context): void {
  const uploads = new UploadedRecords(app.log);
  app.addHook("onClose", () => uploads.close());
  const config = perMinute(LIMITS.replaysPerMinute, "replays");
  const onRequest = atOnce(LIMITS.replaysAtOnce, "replays", settings);

  app.get(
    "/api/tables/:id/record",
    {
      config: perMinuteFromOutside(LIMITS.recordsPerMinute, "records"),
      schema: { summary: "The whole record, once the game is over", params: tableParams },
    },
    async ({ params }) => {
      const table = await tables.open(params.id);
      if (statusOf(table.play) === "over") return recordOf(table, ports);
      throw new Refusal("The record holds every secret, so it is kept until the game is over.", "conflict");
    },
  );

  app.get(
    "/api/tables/:id/replay",
    {
      config,
      onRequest,
      schema: {
        summary: "The game so far, as one seat saw it",
        params: tableParams,
        querystring: viewerQuery,
      },
    },
    async (request) => {
      const table = await tables.open(request.params.id);
      const viewer = request.query.seat ?? null;
      const record = await recordOf(table, ports);
      const own = seatOf(roleOf(table.room, tokenHashOf(request)));
      if (record.outcome === null && viewer !== null && viewer !== own) {
        throw new Refusal("Until the game is over, only its player can look back from a seat.", "forbidden");
      }
      return replayOf(record, await loadFor(table.header, table.room, ports.shelf), viewer, ports.scheduler);
    },
  );

  // The body is taken as bytes whatever its type, so that a file cut short is called that.
  void app.register((scope: App, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, parsed) => parsed(null, body));
    scope.post(
      "/api/replays",
      {
        config,
        onRequest,
        bodyLimit: LIMITS.recordBytes,
        schema: {
          summary: "A record, as one seat saw it",
          querystring: viewerQuery,
        },
      },
      async ({ body, query, raw }, reply) => {
        if (!Buffer.isBuffer(body)) throw new Refusal("Send a record as the body.");
        const upload = { bytes: body, viewer: query.seat ?? null };
        return reply.type("application/json").send(await uploads.replay(clientOf(raw, settings), upload));
      },
    );
    done();
  });
}
