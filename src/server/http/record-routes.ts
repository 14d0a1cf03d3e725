import { z } from "zod";
import { LIMITS } from "../../protocol/limits.ts";
import { tableRecord, tableReplay } from "../../service/records.ts";
import { wholeLog } from "../../service/whole-log.ts";
import type { App, Context } from "../context.ts";
import { atOnce } from "../limits/at-once.ts";
import { clientOf } from "../limits/client.ts";
import { perMinute, perMinuteFromOutside } from "../limits/per-minute.ts";
import { ReplayThread } from "../threads/replay-thread.ts";
import { bytesOf, idParams, tokenOf, withRawBodies } from "./requests.ts";

const viewerQuery = z.object({ seat: z.coerce.number().int().min(0).optional() });

export function recordRoutes(app: App, { service, settings }: Context): void {
  const thread = new ReplayThread(app.log);
  app.addHook("onClose", () => thread.close());
  const replayLimits = {
    config: perMinute(LIMITS.replaysPerMinute, "replays"),
    onRequest: atOnce(LIMITS.replaysAtOnce, "replays", settings),
  };

  app.get(
    "/api/tables/:id/record",
    {
      config: perMinuteFromOutside(LIMITS.recordsPerMinute, "records"),
      schema: { summary: "The whole record, once the game is over", params: idParams },
    },
    ({ params }) => tableRecord(service, params.id),
  );

  app.get(
    "/api/tables/:id/replay",
    {
      ...replayLimits,
      schema: { summary: "The game so far, as one seat saw it", params: idParams, querystring: viewerQuery },
    },
    (request) => tableReplay(service, request.params.id, request.query.seat ?? null, tokenOf(request)),
  );

  app.get(
    "/api/tables/:id/log",
    {
      ...replayLimits,
      schema: { summary: "Every event so far, as the token's seat saw it", params: idParams },
    },
    (request) => wholeLog(service, request.params.id, tokenOf(request)),
  );

  withRawBodies(app, (scope) =>
    scope.post(
      "/api/replays",
      {
        ...replayLimits,
        bodyLimit: LIMITS.recordBytes,
        schema: { summary: "A record, as one seat saw it", querystring: viewerQuery },
      },
      async (request, reply) => {
        const upload = { file: bytesOf(request), viewer: request.query.seat ?? null };
        const json = await thread.replay(clientOf(request.raw, settings), upload);
        return reply.type("application/json").send(json);
      },
    ),
  );
}
