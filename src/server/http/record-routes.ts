import { z } from "zod";
import { LIMITS } from "../../protocol/limits.ts";
import { tableRecord, tableReplay } from "../../service/records.ts";
import { wholeLog } from "../../service/whole-log.ts";
import type { App, Context } from "../context.ts";
import { atOnce } from "../limits/at-once.ts";
import { clientOf } from "../limits/client.ts";
import { perMinute, perMinuteFromOutside } from "../limits/per-minute.ts";
import { ReplayThread } from "../threads/replay-thread.ts";
import { parsedSteps, replayStream, VIEW_FORMS } from "./replay-stream.ts";
import { bytesOf, idParams, tokenOf, withRawBodies } from "./requests.ts";

const JSON_TYPE = "application/json; charset=utf-8";

const viewerQuery = z.object({
  seat: z.coerce.number().int().min(0).optional(),
  views: z
    .enum(VIEW_FORMS)
    .default("whole")
    .describe("Whether each step has a whole `view`, or a `viewPatch` from the view before."),
});

export function recordRoutes(app: App, { service, addresses }: Context): void {
  const thread = new ReplayThread(app.log);
  app.addHook("onClose", () => thread.close());
  const replayLimits = {
    config: perMinute(LIMITS.replaysPerMinute, "replays"),
    onRequest: atOnce(LIMITS.replaysAtOnce, "replays", addresses),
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
    async (request, reply) => {
      const { seat = null, views } = request.query;
      const { steps, ...outline } = await tableReplay(service, request.params.id, seat, tokenOf(request));
      return reply.type(JSON_TYPE).send(replayStream(outline, steps, views));
    },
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
        const { steps, ...outline } = await thread.replay(clientOf(request.raw, addresses), upload);
        return reply.type(JSON_TYPE).send(replayStream(outline, parsedSteps(steps), request.query.views));
      },
    ),
  );
}
