import { z } from "zod";
import { infoOf } from "../../engine/catalogue.ts";
import { Refusal } from "../../engine/refusal.ts";
import { findGame, GAMES } from "../../games/index.ts";
import { catalogueEntry } from "../../protocol/responses.ts";
import type { App, Context } from "../context.ts";

export function generalRoutes(app: App, { addresses }: Context): void {
  app.get(
    "/api/games",
    { schema: { summary: "The games", response: { 200: z.array(catalogueEntry) } } },
    () => GAMES.map(infoOf),
  );

  app.get(
    "/api/games/:id/events",
    { schema: { summary: "A game's types of event", params: z.object({ id: z.string() }) } },
    ({ params }) => findGame(params.id).events,
  );

  app.post("/api/lan", { schema: { summary: "Let the home network in" } }, async (request) => {
    if (addresses.mayOpenLan(request)) return { address: await addresses.lan.open() };
    throw new Refusal("Only someone at the server's own machine can let phones in.", "forbidden");
  });

  app.get("/api/openapi.json", { schema: { summary: "These routes, as OpenAPI" } }, () => app.swagger());
}
