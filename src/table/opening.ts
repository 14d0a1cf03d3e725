import type { LoadedGame } from "../engine/load.ts";
import { Referee, type Ruling } from "../engine/referee.ts";
import type { Shelf } from "./ports.ts";
import { isOpen, type Room } from "./room.ts";
import type { Header } from "./store.ts";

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
