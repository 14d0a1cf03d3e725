import { LIMITS } from "../../protocol/limits.ts";
import { failure } from "../../protocol/responses.ts";
import { noticeStatus, pushAddress, pushDevice, pushKey } from "../../protocol/turn-notices.ts";
import { noticeStatusOf, publicPushKey, startNotices, stopNotices } from "../../service/turn-notices.ts";
import type { App, Context } from "../context.ts";
import { perMinuteFromOutside } from "../limits/per-minute.ts";
import { idParams, tokenOf } from "./requests.ts";

const config = perMinuteFromOutside(LIMITS.noticeRequestsPerMinute, "requests about turn notices");
const atTable = { params: idParams, response: { 200: noticeStatus, "4xx": failure } };

/** An endpoint is a secret, so it travels in a body and never in an address. */
export function noticeRoutes(app: App, { service, addresses }: Context): void {
  app.get(
    "/api/push-key",
    { config, schema: { summary: "The key with which a browser subscribes", response: { 200: pushKey } } },
    () => publicPushKey(service),
  );

  app.post(
    "/api/tables/:id/notices",
    {
      config,
      schema: {
        summary: "Tell a device of the turns of the bearer of a token",
        body: pushAddress,
        ...atTable,
      },
    },
    async (request) => {
      const { address } = await addresses.publicAddress(request);
      return startNotices(service, request.params.id, tokenOf(request), request.body, address);
    },
  );

  app.post(
    "/api/tables/:id/notices/status",
    { config, schema: { summary: "Whether a device is told of those turns", body: pushDevice, ...atTable } },
    (request) => noticeStatusOf(service, request.params.id, tokenOf(request), request.body.endpoint),
  );

  app.post(
    "/api/tables/:id/notices/stop",
    { config, schema: { summary: "Stop telling a device of anyone's turns", body: pushDevice, ...atTable } },
    ({ params, body }) => stopNotices(service, params.id, body.endpoint),
  );
}
