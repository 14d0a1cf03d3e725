import { listingOf } from "../engine/catalogue.ts";
import type { EventTraits } from "../engine/game.ts";
import type { CatalogueEntry } from "../protocol/responses.ts";
import type { Service } from "./service.ts";

export function listGames({ games }: Service): CatalogueEntry[] {
  return games.map(listingOf);
}

export function eventTraits({ findGame }: Service, gameId: string): Record<string, EventTraits> {
  return findGame(gameId).events;
}
