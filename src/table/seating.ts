// The commands that settle who plays what, and where they sit.
import type { Seat } from "../engine/game.ts";
import { readOptions } from "../engine/options.ts";
import { Refusal } from "../engine/refusal.ts";
import type { PersonId } from "../protocol/messages.ts";
import type { Command } from "../protocol/requests.ts";
import {
  type Person,
  nameAt,
  personAt,
  personWithId,
  seatOfPerson,
  type TableConfig,
  withPerson,
} from "./config.ts";
import { closeLobby, seatPerson, seatWaitingPeople, setSeat, withoutStandInsFor } from "./lobby.ts";
import type { Change } from "./log.ts";
import { hasEnded } from "./next-table.ts";
import { addPerson, markAsLeft } from "./people.ts";
import { mayLead } from "./permissions.ts";
import { requireCurrent, type TableState } from "./table-state.ts";
import * as text from "./text.ts";
import type { Role } from "./tokens.ts";

function requireLobby(table: TableState): TableConfig {
  if (table.match) throw new Refusal(text.alreadyStarted, "conflict");
  return requireCurrent(table);
}

/** A change to a lobby. A seat that it opens goes to whoever has waited longest. */
export function inLobby(table: TableState, change: (config: TableConfig) => TableConfig): Change {
  return { config: seatWaitingPeople(change(requireLobby(table))) };
}

export function waitForSeat(table: TableState, name: string, tokenHash: string): Change {
  const { config } = addPerson(requireCurrent(table), name, tokenHash);
  return table.match ? { config, notice: text.waitsForSeat(name) } : inLobby(table, () => config);
}

export function leave(table: TableState, person: Person): Change {
  const seat = seatOfPerson(table.config, person.id);
  if (seat === null) return { config: markAsLeft(table.config, person) };
  return inLobby(table, (config) => setSeat(table.game, config, seat, null));
}

/** Anyone may change their own seat, as long as nobody is left without one. */
export function sit(table: TableState, role: Role, id: PersonId, seat: Seat): Change | null {
  const { config, game } = table;
  const from = seatOfPerson(config, id);
  if (from === seat) return null;
  const isOwnMove = role.kind === "person" && role.person.id === id;
  const unseatsSomeone = from === null && personAt(config, seat) !== null;
  if (!mayLead(role, table) && (!isOwnMove || unseatsSomeone))
    throw new Refusal(text.onlyOwnSeat, "forbidden");
  return inLobby(table, () => seatPerson(game, config, personWithId(config, id), seat));
}

export function makeHost(config: TableConfig, id: PersonId): Change | null {
  return personWithId(config, id).isHost ? null : { config: withPerson(config, id, { isHost: true }) };
}

export function configure(table: TableState, command: Extract<Command, { type: "configure" }>): Change {
  const config = command.options ? requireLobby(table) : table.config;
  const { tempo = config.tempo, turnSeconds = config.turnSeconds, hints = config.hints } = command;
  if (turnSeconds !== config.turnSeconds || hints !== config.hints) requireLobby(table);
  const given = { ...config.options, ...command.options };
  const options = command.options
    ? readOptions(table.game.options, given, config.seats.length)
    : config.options;
  return { config: { ...config, options, tempo, turnSeconds, hints } };
}

export function readyToStart(config: TableConfig, { id, isReady }: Person): Change | null {
  return isReady ? null : { config: withPerson(config, id, { isReady: true }) };
}

export function start(table: TableState): Change | null {
  if (table.match) return null;
  return inLobby(table, (config) => closeLobby(table.game, withoutStandInsFor(config, table.presence.seats)));
}

export function reissue(config: TableConfig, seat: Seat, tokenHash: string): Change {
  const person = personAt(config, seat);
  if (person === null) throw new Refusal(text.noPersonInSeat, "conflict");
  return {
    config: withPerson(config, person.id, { tokenHash }),
    notice: text.newLinkFor(nameAt(config, seat)),
  };
}

export function wish(table: TableState, person: Person, wanted: string | null): Change | null {
  if (person.wish === wanted) return null;
  if (!hasEnded(table)) throw new Refusal(text.finishFirst, "conflict");
  return { config: withPerson(table.config, person.id, { wish: wanted }) };
}
