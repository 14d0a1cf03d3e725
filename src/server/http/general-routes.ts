import { z } from "zod";
import { catalogueEntry } from "../../protocol/responses.ts";
import { eventTraits, listGames } from "../../service/catalogue.ts";
import type { App, Context } from "../context.ts";
import { idParams } from "./requests.ts";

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

  app.post("/api/lan", { schema: { summary: "Let the home network in" } }, async (request) => ({
    address: await addresses.openLanFor(request),
  }));

  app.get("/api/openapi.json", { schema: { summary: "These routes, as OpenAPI" } }, () => app.swagger());

  app.get("/healthz", { schema: { summary: "Whether the server is ready" } }, async () => {
    await store.requireReachable();
    return { status: "ok" };
  });

  app.get("/metrics", { schema: { summary: "Metrics, as Prometheus text" } }, async (_request, reply) =>
    reply.type(metrics.contentType).send(await metrics.text()),
  );
}
