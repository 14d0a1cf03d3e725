import type { BotLevel, Game, Outcome, Seat } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import { requirePlayerCount } from "../engine/load.ts";
import { readOptions } from "../engine/options.ts";
import { Refusal } from "../engine/refusal.ts";
import type { NewTable } from "../protocol/requests.ts";
import {
  botSeat,
  isOpen,
  isPerson,
  OPEN_SEAT,
  type Room,
  type RoomSeat,
  seatAt,
  USUAL_BOT,
  withSeat,
} from "./config.ts";

/** `tokenHashes` has one for each seat that is asked for by name. */
export function newRoom(
  game: Game,
  request: NewTable,
  hostHash: string,
  tokenHashes: (string | null)[],
): Room {
  requirePlayerCount(game, request.seats.length);
  const seats: RoomSeat[] = [];
  for (const [seat, { name, bot }] of request.seats.entries()) {
    const base = bot ? botSeat(bot, seats) : OPEN_SEAT;
    seats.push({ ...base, name: name ?? base.name, tokenHash: tokenHashes[seat] ?? null });
  }
  const { lobby, tempo, turnSeconds, hints } = request;
  const options = readOptions(game.options, request.options ?? {}, seats.length);
  return {
    hostHash,
    seats,
    lobby,
    options,
    tempo,
    turnSeconds,
    hints,
    halt: null,
    earlierGames: 0,
    next: null,
  };
}

/** Keeps these seats, with their own options, and makes the rest open, up to `size`. */
function reseated(game: Game, room: Room, kept: (Seat | undefined)[], size: number): Room {
  const sources = range(size).map((seat) => kept[seat]);
  const options = { ...room.options };
  for (const [name, spec] of Object.entries(game.options)) {
    const values = options[name];
    if (!Array.isArray(values)) continue;
    options[name] = sources.map((seat) =>
      seat === undefined ? spec.default : (values[seat] ?? spec.default),
    );
  }
  const seats = sources.map((seat) => (seat === undefined ? OPEN_SEAT : seatAt(room, seat)));
  return { ...room, seats, options };
}

function seatsWhere(room: Room, test: (seat: RoomSeat) => boolean): Seat[] {
  return room.seats.flatMap((seat, index) => (test(seat) ? [index] : []));
}

/** The smallest table that holds this many. */
function sizeFor(game: Game, players: number): number {
  const size = game.playerCounts.find((count) => count >= players);
  if (size !== undefined) return size;
  throw new Refusal(
    `${game.title} is for at most ${Math.max(...game.playerCounts)} players, not ${players}.`,
  );
}

export function claimSeat(room: Room, name: string, tokenHash: string, wanted?: Seat): Room {
  if (!room.seats.some(isOpen)) throw new Refusal("This table is full. You can still watch.", "conflict");
  const seat = wanted ?? room.seats.findIndex(isOpen);
  if (!isOpen(seatAt(room, seat))) throw new Refusal("That seat is taken. Choose another.", "conflict");
  return withSeat(room, seat, { name, tokenHash });
}

/** Opens a seat, or gives it to a bot. The seat's own options were for whoever had it, so they are reset. */
export function setSeat(game: Game, room: Room, seat: Seat, bot: BotLevel | null): Room {
  const before = seatAt(room, seat);
  if (bot === null && isOpen(before)) return room;
  if (bot !== null && before.bot !== null) return withSeat(room, seat, { bot });
  const others = range(room.seats.length).map((index) => (index === seat ? undefined : index));
  const opened = reseated(game, room, others, room.seats.length);
  return bot === null ? opened : withSeat(opened, seat, botSeat(bot, room.seats));
}

export function addSeat(game: Game, room: Room): Room {
  return reseated(game, room, range(room.seats.length), sizeFor(game, room.seats.length + 1));
}

/** Where the game has no table one smaller, other open seats go too. */
export function removeSeat(game: Game, room: Room, seat: Seat): Room {
  const rest = withSeat(room, seat, OPEN_SEAT);
  const size = game.playerCounts.findLast((count) => count < room.seats.length);
  if (size === undefined) throw new Refusal(`${game.title} needs at least ${room.seats.length} seats.`);
  const spare = [seat, ...seatsWhere(rest, isOpen).filter((open) => open !== seat)];
  const surplus = room.seats.length - size;
  if (spare.length < surplus)
    throw new Refusal(`The next smaller table has ${size} seats. Open another first.`);
  const kept = range(room.seats.length).filter((index) => !spare.slice(0, surplus).includes(index));
  return reseated(game, rest, kept, size);
}

function withBotsInOpenSeats(game: Game, room: Room): Room {
  return seatsWhere(room, isOpen).reduce((filled, seat) => setSeat(game, filled, seat, USUAL_BOT), room);
}

/** Open seats go away where the game allows so few players, and bots take the rest. */
export function closeLobby(game: Game, room: Room): Room {
  const taken = seatsWhere(room, (seat) => !isOpen(seat));
  const size = sizeFor(game, taken.length);
  const fitted = size === room.seats.length ? room : reseated(game, room, taken, size);
  return { ...withBotsInOpenSeats(game, fitted), lobby: false };
}

/** The same people and links, with the finished game on the scoreboard. */
export function rematchRoom(room: Room, { winners }: Outcome): Room {
  const seats = room.seats.map((seat, index) => ({
    ...seat,
    wins: seat.wins + Number(winners.includes(index)),
  }));
  return { ...room, seats, lobby: false, halt: null, earlierGames: room.earlierGames + 1, next: null };
}

/** A lobby for any game, with as many of the bots as fit. */
export function nextGameRoom(game: Game, room: Room, outcome: Outcome): Room {
  const people = seatsWhere(room, isPerson);
  const most = Math.max(...game.playerCounts, people.length);
  const bots = seatsWhere(room, (seat) => !isPerson(seat)).slice(0, most - people.length);
  const kept = [...people, ...bots].sort((a, b) => a - b);
  const size = sizeFor(game, kept.length);
  const moved = reseated(game, rematchRoom(room, outcome), kept, size);
  const seats = moved.seats.map((seat) => ({ ...seat, standIn: false }));
  return { ...moved, seats, options: readOptions(game.options, {}, size), lobby: true };
}
