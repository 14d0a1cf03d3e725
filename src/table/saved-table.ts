import type { Game } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import { Referee, type Ruling } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import type { TableInfo } from "../protocol/messages.ts";
import { Ledger, RECENT_STEPS } from "./log.ts";
import { PlayClock } from "./play-clock.ts";
import type { Ports, Scheduler, Shelf } from "./environment.ts";
import { isOpen, type Room } from "./config.ts";
import { DAMAGED, type Header } from "./store.ts";

export const NO_SUCH_TABLE = "There is no such table. It may have been deleted, or the link cut short.";

/** A table as the store has it. */
export interface Saved {
  header: Header;
  game: Game;
  edition: TableInfo["edition"];
  ledger: Ledger;
  clock: PlayClock;
  /** `null` in the lobby. */
  loaded: LoadedGame | null;
}

/** Whatever `read` trips over is the fault of what was stored. */
export function asDamage<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal(DAMAGED, "conflict", { cause });
  }
}

/** It reads only the end of the log, so a long game opens as quickly as a short one. */
export async function readSaved(
  id: string,
  { store, shelf, scheduler }: Pick<Ports, "store" | "shelf"> & { scheduler: Pick<Scheduler, "now"> },
): Promise<Saved> {
  const found = await store.find(id);
  if (found === null) throw new Refusal(NO_SUCH_TABLE, "missing");
  const { header, playTime } = found;
  const game = shelf.game(header.game);
  const edition = await shelf.describeEdition(game, header.editionId);
  const rows = await store.rows(id, (await store.lastCheckpoint(id)) - RECENT_STEPS);
  const ledger = asDamage(() => new Ledger(game, rows));
  const loaded = ledger.position && (await loadFor(header, ledger.room, shelf));
  const clock = new PlayClock(() => scheduler.now());
  clock.reach(playTime);
  return { header, game, edition, ledger, clock, loaded };
}

export function loadFor(header: Header, room: Room, shelf: Shelf): Promise<LoadedGame> {
  return shelf.load(shelf.game(header.game), header.editionId, room.seats.length, room.options);
}

/** The game's set-up, if this room is ready to play. */
export async function openingOf(header: Header, room: Room, shelf: Shelf): Promise<Ruling | undefined> {
  if (room.lobby || room.seats.some(isOpen)) return undefined;
  const { game, rules, players } = await loadFor(header, room, shelf);
  const referee = new Referee(game, rules, players, header.key);
  return referee.start(room.seats.map(({ bot }) => ({ bot: bot !== null })));
}
