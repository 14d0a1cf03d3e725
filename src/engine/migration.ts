import type { Game } from "./game.ts";
import { Refusal } from "./refusal.ts";
import type { AddressedEvent } from "./step.ts";

function migrationFrom(game: Game, version: number): NonNullable<Game["migrate"]> {
  if (version < game.stateVersion && game.migrate) return game.migrate;
  throw new Refusal(
    `This game of ${game.title} was saved in format ${version}, and this Gamenight reads up to format ` +
      `${game.stateVersion}. Update Gamenight to open it.`,
    "conflict",
  );
}

/** A state that was stored under `version`, in the game's present shape. */
export function migrateState(game: Game, state: object, version: number): object {
  if (version === game.stateVersion) return state;
  return migrationFrom(game, version).state(structuredClone(state), version);
}

export function migrateEvents(game: Game, events: AddressedEvent[], version: number): AddressedEvent[] {
  if (version === game.stateVersion) return events;
  return events.map((addressed) => ({
    ...addressed,
    event: migrationFrom(game, version).event(addressed.event, version),
  }));
}
