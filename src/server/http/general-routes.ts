import { z } from "zod";
import { Refusal } from "../../engine/refusal.ts";
import { catalogueEntry } from "../../protocol/responses.ts";
import { eventTraits, listGames } from "../../service/catalogue.ts";
import type { App, Context } from "../context.ts";
import { idParams } from "./requests.ts";

const address = z.string().trim().max(300);
const lanRequest = z.object({ address: address.optional() }).nullish();
const tunnelRequest = z.object({ address: address.nullable() });

export function generalRoutes(app: App, { service, addresses, metrics, store }: Context): void {
  app.get(
    "/api/games",
    { schema: { summary: "The games", response: { 200: z.array(catalogueEntry) } } },
    () => listGames(service),
  );

  app.get(
    "/api/games/:id/events",
    { schema: { summary: "A game's types of event", params: idParams } },
    ({ params }) => eventTraits(service, params.id),
  );

  app.post(
    "/api/lan",
    { schema: { summary: "Let the home network in", body: lanRequest } },
    async (request) => ({
      address: await addresses.openLanFor(request, request.body?.address),
    }),
  );

  app.post(
    "/api/tunnel",
    { schema: { summary: "Build links on a tunnel's address", body: tunnelRequest } },
    (request) => {
      addresses.setTunnelFor(request, request.body.address);
      return {};
    },
  );

  app.get("/api/openapi.json", { schema: { summary: "These routes, as OpenAPI" } }, () => app.swagger());

  app.get("/healthz", { schema: { summary: "Whether the server is ready" } }, async () => {
    await store.requireReachable();
    return { status: "ok" };
  });

  app.get("/metrics", { schema: { summary: "Metrics, as Prometheus text" } }, async (request, reply) => {
    if (!addresses.mayReadMetrics(request)) {
      throw new Refusal("While a tunnel is in use, only this machine can read the metrics.", "forbidden");
    }
    return reply.type(metrics.contentType).send(await metrics.text());
  });
}
