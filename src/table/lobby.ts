import type { BotLevel, Game, Seat } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import { requirePlayerCount } from "../engine/load.ts";
import { nameKey } from "../engine/names.ts";
import { readOptions } from "../engine/options.ts";
import { Refusal } from "../engine/refusal.ts";
import type { NewTable } from "../protocol/requests.ts";
import {
  CONFIG_FORMAT,
  DEFAULT_BOT,
  isOpen,
  OPEN_SEAT,
  type Person,
  personAt,
  seatAt,
  type SeatConfig,
  seatFor,
  seatOfPerson,
  seatsWhere,
  type TableConfig,
  waitingPeople,
  withSeat,
} from "./config.ts";
import { addPerson, markAsLeft, newPerson } from "./people.ts";
import * as text from "./text.ts";

/** A bot with a name that nobody else has. */
function botSeat(level: BotLevel, { people, seats }: Pick<TableConfig, "people" | "seats">): SeatConfig {
  const bots = seats.filter((seat) => seat.kind === "bot");
  const taken = [...people, ...bots].map(({ name }) => nameKey(name));
  const name = text.BOT_NAMES.find((candidate) => !taken.includes(nameKey(candidate)));
  return { kind: "bot", level, name: name ?? text.anyBot, wins: 0 };
}

/** `tokenHashes` has one for each seat that is a person's. */
export function newConfig(
  game: Game,
  request: NewTable,
  hostHash: string,
  tokenHashes: (string | null)[],
): TableConfig {
  requirePlayerCount(game, request.seats.length);
  const bySeat = request.seats.map(({ name }, seat) => {
    const tokenHash = tokenHashes[seat];
    return name && tokenHash ? newPerson(seat, name, tokenHash) : null;
  });
  const people = bySeat.filter((person) => person !== null);
  const seats: SeatConfig[] = [];
  for (const [seat, { name, bot }] of request.seats.entries()) {
    const person = bySeat[seat];
    if (person) seats.push(seatFor(person));
    else if (!bot) seats.push(OPEN_SEAT);
    else seats.push(name ? { kind: "bot", level: bot, name, wins: 0 } : botSeat(bot, { people, seats }));
  }
  const { lobby, tempo, turnSeconds, hints } = request;
  return {
    format: CONFIG_FORMAT,
    hostHash,
    people,
    seats,
    lobby,
    chosenWithoutHost: false,
    options: readOptions(game.options, request.options ?? {}, seats.length),
    tempo,
    turnSeconds,
    hints,
    halt: null,
    earlierGames: 0,
    next: null,
  };
}

/** Keeps these seats, with their own options, and makes the rest open, up to `size`. */
export function withSeatsFrom(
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

/** The smallest table that holds this many. */
export function sizeFor(game: Game, players: number): number {
  const size = game.playerCounts.find((count) => count >= players);
  if (size !== undefined) return size;
  throw new Refusal(text.tooManyPlayers(game.title, Math.max(...game.playerCounts), players));
}

/** Gives open seats to those who wait for one, in the order in which they came. */
export function seatWaitingPeople(config: TableConfig): TableConfig {
  const waiting = waitingPeople(config).map(seatFor);
  return { ...config, seats: config.seats.map((seat) => (isOpen(seat) ? (waiting.shift() ?? seat) : seat)) };
}

export function claimSeat(config: TableConfig, name: string, tokenHash: string, wanted?: Seat): TableConfig {
  if (!config.seats.some(isOpen)) throw new Refusal(text.tableFull, "conflict");
  const seat = wanted ?? config.seats.findIndex(isOpen);
  if (!isOpen(seatAt(config, seat))) throw new Refusal(text.seatTaken, "conflict");
  const added = addPerson(config, name, tokenHash);
  return withSeat(added.config, seat, seatFor(added.person));
}

/** The seat's own options were for whoever had it, so they are reset. */
function openSeat(game: Game, config: TableConfig, seat: Seat): TableConfig {
  const others = range(config.seats.length).map((index) => (index === seat ? undefined : index));
  return withSeatsFrom(game, config, others, config.seats.length);
}

/** Whoever had the seat takes this person's place: their old seat, or their wait for one. */
export function seatPerson(game: Game, config: TableConfig, person: Person, seat: Seat): TableConfig {
  seatAt(config, seat);
  const from = seatOfPerson(config, person.id);
  if (from === null) return withSeat(openSeat(game, config, seat), seat, seatFor(person));
  const swapped = range(config.seats.length).with(from, seat).with(seat, from);
  return withSeatsFrom(game, config, swapped, config.seats.length);
}

/** Opens a seat, or gives it to a bot. A person who had it has then left the table. */
export function setSeat(game: Game, config: TableConfig, seat: Seat, level: BotLevel | null): TableConfig {
  const before = seatAt(config, seat);
  if (level === null && isOpen(before)) return config;
  if (level !== null && before.kind === "bot") return withSeat(config, seat, { ...before, level });
  const person = personAt(config, seat);
  const opened = openSeat(game, person ? markAsLeft(config, person) : config, seat);
  return level === null ? opened : withSeat(opened, seat, botSeat(level, config));
}

export function addSeat(game: Game, config: TableConfig): TableConfig {
  return withSeatsFrom(game, config, range(config.seats.length), sizeFor(game, config.seats.length + 1));
}

/** Where the game has no table one smaller, other open seats go too. */
export function removeSeat(game: Game, config: TableConfig, seat: Seat): TableConfig {
  const rest = setSeat(game, config, seat, null);
  const size = game.playerCounts.findLast((count) => count < config.seats.length);
  if (size === undefined) throw new Refusal(text.tooFewSeats(game.title, config.seats.length));
  const spare = [seat, ...seatsWhere(rest, isOpen).filter((open) => open !== seat)];
  const surplus = config.seats.length - size;
  if (spare.length < surplus) throw new Refusal(text.openAnotherSeat(size));
  const kept = range(config.seats.length).filter((index) => !spare.slice(0, surplus).includes(index));
  return withSeatsFrom(game, rest, kept, size);
}

function withBotsInOpenSeats(game: Game, config: TableConfig): TableConfig {
  return seatsWhere(config, isOpen).reduce(
    (filled, seat) => setSeat(game, filled, seat, DEFAULT_BOT),
    config,
  );
}

/** A bot stands in only for someone who is absent when a game starts. */
export function withoutStandInsFor(config: TableConfig, present: Seat[]): TableConfig {
  const seats = config.seats.map((occupant, seat) =>
    occupant.kind === "person" && present.includes(seat) ? { ...occupant, standIn: false } : occupant,
  );
  return { ...config, seats };
}

/** Open seats go away where the game allows so few players, and bots take the rest. */
export function closeLobby(game: Game, config: TableConfig): TableConfig {
  const taken = seatsWhere(config, (seat) => !isOpen(seat));
  const size = sizeFor(game, taken.length);
  const fitted = size === config.seats.length ? config : withSeatsFrom(game, config, taken, size);
  return { ...withBotsInOpenSeats(game, fitted), lobby: false };
}
