import type { Game } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import { readOptions } from "../engine/options.ts";
import { REMATCH } from "../protocol/messages.ts";
import { hasStandIn, isPerson, personAt, seatsWhere, type TableConfig, waitingPeople } from "./config.ts";
import { seatWaitingPeople, sizeFor, withoutStandInsFor, withSeatsFrom } from "./lobby.ts";
import { statusOf, type TableState } from "./table-state.ts";

/** Whether there is nothing more to play here: the game is over, or was paused because it ran away. */
export function hasEnded({ match, config }: TableState): boolean {
  return statusOf(match) === "over" || config.halt?.reason !== undefined;
}

/** Whether no person has made a move yet, so that nothing is lost by choosing another game. */
export function isUnplayed({ match, config, log }: TableState): boolean {
  return match === null || !seatsWhere(config, isPerson).some((seat) => log.hasActed(seat));
}

/** Whether every player has asked for a rematch, but for those whom nobody is waiting for any more. */
export function allWantRematch({ config, presence }: TableState): boolean {
  const isAwaited = config.seats.map((occupant, seat) =>
    hasStandIn(occupant) ? presence.seats.includes(seat) : !presence.longAway.seats.includes(seat),
  );
  const players = seatsWhere(config, isPerson);
  const wants = (seat: number): boolean => personAt(config, seat)?.wish === REMATCH;
  return players.some(wants) && players.every((seat) => wants(seat) || !isAwaited[seat]);
}

/** The same people, seats and links, with this game on the scoreboard if it was finished. */
function carriedOver({ config, match, presence }: TableState): TableConfig {
  const outcome = match?.referee.rules.outcome(match.position.state);
  const winners = outcome?.winners ?? [];
  const winningPeople = winners.map((seat) => personAt(config, seat));
  const people = config.people.map((person) => {
    const wins = person.wins + Number(winningPeople.includes(person));
    return { ...person, wins, isReady: false, wish: null };
  });
  const seats = config.seats.map((occupant, seat) =>
    occupant.kind === "bot" && winners.includes(seat) ? { ...occupant, wins: occupant.wins + 1 } : occupant,
  );
  return {
    ...withoutStandInsFor({ ...config, people, seats }, presence.seats),
    chosenWithoutHost: presence.longAway.host,
    halt: null,
    solo: undefined,
    earlierGames: config.earlierGames + (outcome ? 1 : 0),
    next: null,
  };
}

/**
 * A lobby that seats as many people as the game allows, those who waited included, and then as many of the bots.
 * Whoever keeps a seat keeps their place in the order, and someone new takes the place of a bot that has to go.
 */
function lobbyFor(game: Game, config: TableConfig): TableConfig {
  const most = Math.max(...game.playerCounts);
  const people = seatsWhere(config, isPerson).slice(0, most);
  const newcomers = Math.min(waitingPeople(config).length, most - people.length);
  const room = most - people.length - newcomers;
  const bots = seatsWhere(config, ({ kind }) => kind === "bot").slice(0, room);
  const size = sizeFor(game, people.length + newcomers + bots.length);
  const places = range(config.seats.length).map((seat) =>
    people.includes(seat) || bots.includes(seat) ? seat : undefined,
  );
  const kept = places.length <= size ? places : places.filter((seat) => seat !== undefined);
  return { ...seatWaitingPeople(withSeatsFrom(game, config, kept, size)), lobby: true };
}

/** A rematch starts at once, unless someone waits for a seat: then it has a lobby, to settle who sits where. */
export function rematchConfig(table: TableState): TableConfig {
  const carried = carriedOver(table);
  // Nobody waited for those who are long away before the rematch, so nobody waits for them in it.
  const seats = carried.seats.map((occupant, seat) =>
    occupant.kind === "person" && table.presence.longAway.seats.includes(seat)
      ? { ...occupant, standIn: true }
      : occupant,
  );
  const config = { ...carried, seats };
  return waitingPeople(config).length > 0 ? lobbyFor(table.game, config) : { ...config, lobby: false };
}

export function nextGameConfig(table: TableState, game: Game): TableConfig {
  const config = lobbyFor(game, carriedOver(table));
  return { ...config, options: readOptions(game.options, {}, config.seats.length) };
}
