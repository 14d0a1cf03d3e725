import { z } from "zod";
import { builtInEdition } from "../editions/folder.ts";
import { findGame, GAMES } from "../games/index.ts";
import type { App } from "./context.ts";

export function editionRoutes(app: App): void {
  const editions = new Map(GAMES.map((game) => [game, game.readEdition(builtInEdition(game.id))]));

  app.get(
    "/api/games/:id/edition",
    { schema: { summary: "A game's built-in edition, as parsed", params: z.object({ id: z.string() }) } },
    ({ params }) => editions.get(findGame(params.id)),
  );
}
