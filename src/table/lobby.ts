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
  type TableConfig,
  type SeatConfig,
  seatAt,
  DEFAULT_BOT,
  withSeat,
} from "./config.ts";

/** `tokenHashes` has one for each seat that is asked for by name. */
export function newConfig(
  game: Game,
  request: NewTable,
  hostHash: string,
  tokenHashes: (string | null)[],
): TableConfig {
  requirePlayerCount(game, request.seats.length);
  const seats: SeatConfig[] = [];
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
function withSeatsFrom(
  game: Game,
  config: TableConfig,
  kept: (Seat | undefined)[],
  size: number,
): TableConfig {
  const sources = range(size).map((seat) => kept[seat]);
  const options = { ...config.options };
  for (const [name, spec] of Object.entries(game.options)) {
    const values = options[name];
    if (!Array.isArray(values)) continue;
    options[name] = sources.map((seat) =>
      seat === undefined ? spec.default : (values[seat] ?? spec.default),
    );
  }
  const seats = sources.map((seat) => (seat === undefined ? OPEN_SEAT : seatAt(config, seat)));
  return { ...config, seats, options };
}

function seatsWhere(config: TableConfig, test: (seat: SeatConfig) => boolean): Seat[] {
  return config.seats.flatMap((seat, index) => (test(seat) ? [index] : []));
}

/** The smallest table that holds this many. */
function sizeFor(game: Game, players: number): number {
  const size = game.playerCounts.find((count) => count >= players);
  if (size !== undefined) return size;
  throw new Refusal(
    `${game.title} is for at most ${Math.max(...game.playerCounts)} players, not ${players}.`,
  );
}

export function claimSeat(config: TableConfig, name: string, tokenHash: string, wanted?: Seat): TableConfig {
  if (!config.seats.some(isOpen)) throw new Refusal("This table is full. You can still watch.", "conflict");
  const seat = wanted ?? config.seats.findIndex(isOpen);
  if (!isOpen(seatAt(config, seat))) throw new Refusal("That seat is taken. Choose another.", "conflict");
  return withSeat(config, seat, { name, tokenHash });
}

/** Opens a seat, or gives it to a bot. The seat's own options were for whoever had it, so they are reset. */
export function setSeat(game: Game, config: TableConfig, seat: Seat, bot: BotLevel | null): TableConfig {
  const before = seatAt(config, seat);
  if (bot === null && isOpen(before)) return config;
  if (bot !== null && before.bot !== null) return withSeat(config, seat, { bot });
  const others = range(config.seats.length).map((index) => (index === seat ? undefined : index));
  const opened = withSeatsFrom(game, config, others, config.seats.length);
  return bot === null ? opened : withSeat(opened, seat, botSeat(bot, config.seats));
}

export function addSeat(game: Game, config: TableConfig): TableConfig {
  return withSeatsFrom(game, config, range(config.seats.length), sizeFor(game, config.seats.length + 1));
}

/** Where the game has no table one smaller, other open seats go too. */
export function removeSeat(game: Game, config: TableConfig, seat: Seat): TableConfig {
  const rest = withSeat(config, seat, OPEN_SEAT);
  const size = game.playerCounts.findLast((count) => count < config.seats.length);
  if (size === undefined) throw new Refusal(`${game.title} needs at least ${config.seats.length} seats.`);
  const spare = [seat, ...seatsWhere(rest, isOpen).filter((open) => open !== seat)];
  const surplus = config.seats.length - size;
  if (spare.length < surplus)
    throw new Refusal(`The next smaller table has ${size} seats. Open another first.`);
  const kept = range(config.seats.length).filter((index) => !spare.slice(0, surplus).includes(index));
  return withSeatsFrom(game, rest, kept, size);
}

function withBotsInOpenSeats(game: Game, config: TableConfig): TableConfig {
  return seatsWhere(config, isOpen).reduce(
    (filled, seat) => setSeat(game, filled, seat, DEFAULT_BOT),
    config,
  );
}

/** Open seats go away where the game allows so few players, and bots take the rest. */
export function closeLobby(game: Game, config: TableConfig): TableConfig {
  const taken = seatsWhere(config, (seat) => !isOpen(seat));
  const size = sizeFor(game, taken.length);
  const fitted = size === config.seats.length ? config : withSeatsFrom(game, config, taken, size);
  return { ...withBotsInOpenSeats(game, fitted), lobby: false };
}

/** The same people and links, with the finished game on the scoreboard. */
export function rematchConfig(config: TableConfig, { winners }: Outcome): TableConfig {
  const seats = config.seats.map((seat, index) => ({
    ...seat,
    wins: seat.wins + Number(winners.includes(index)),
  }));
  return { ...config, seats, lobby: false, halt: null, earlierGames: config.earlierGames + 1, next: null };
}

/** A lobby for any game, with as many of the bots as fit. */
export function nextGameConfig(game: Game, config: TableConfig, outcome: Outcome): TableConfig {
  const people = seatsWhere(config, isPerson);
  const most = Math.max(...game.playerCounts, people.length);
  const bots = seatsWhere(config, (seat) => !isPerson(seat)).slice(0, most - people.length);
  const kept = [...people, ...bots].sort((a, b) => a - b);
  const size = sizeFor(game, kept.length);
  const moved = withSeatsFrom(game, rematchConfig(config, outcome), kept, size);
  const seats = moved.seats.map((seat) => ({ ...seat, standIn: false }));
  return { ...moved, seats, options: readOptions(game.options, {}, size), lobby: true };
}
