import type { ForcedAction, Seat, Viewer } from "../engine/game.ts";
import { botPortrait } from "../engine/portraits.ts";
import type { PersonId, PersonInfo, SeatInfo, SentFrame, TableInfo } from "../protocol/messages.ts";
import {
  botAt,
  hasStandIn,
  nameOfPerson,
  personAt,
  seatNames,
  seatOfPerson,
  type TableConfig,
  TEMPO_SCALES,
  whyNoClubCounts,
} from "./config.ts";
import { frameEvents } from "./events.ts";
import { isRunning, statusOf, type TableState, tempoOf } from "./table-state.ts";
import { deadlines, isShownQuickly } from "./timing.ts";

function seatInfosOf(config: TableConfig): SeatInfo[] {
  const names = seatNames(config);
  return config.seats.map((occupant, seat) => ({
    name: names[seat] ?? null,
    portrait:
      occupant.kind === "bot" ? botPortrait(occupant.name, seat) : (personAt(config, seat)?.portrait ?? null),
    bot: occupant.kind === "bot" ? occupant.level : null,
    standIn: hasStandIn(occupant),
    wins: occupant.kind === "bot" ? occupant.wins : (personAt(config, seat)?.wins ?? 0),
  }));
}

function personInfosOf(config: TableConfig): PersonInfo[] {
  return config.people.map((person) => {
    const { id, portrait, wins, isHost, hasLeft, isReady, wish } = person;
    const [name, seat] = [nameOfPerson(config, person), seatOfPerson(config, id)];
    return { id, name, portrait, seat, wins, isHost, hasLeft, isReady, wish };
  });
}

/** It changes only with the config, the start of play or a resignation. `Connections` relies on that. */
export function tableInfoOf({ header, edition, config, match }: TableState, you: PersonId | null): TableInfo {
  const { options, turnSeconds, hints, halt, earlierGames, next } = config;
  const clock = match?.referee.rules.clock;
  return {
    id: header.id,
    game: header.game,
    edition,
    seats: seatInfosOf(config),
    people: personInfosOf(config),
    you,
    options,
    tempo: tempoOf(config, match),
    turnSeconds,
    hints,
    wallClock: clock !== undefined,
    pausable: clock?.pausable ?? true,
    halt,
    resigned: match?.position.resigned ?? [],
    earlierGames,
    solo: config.solo,
    club: config.club,
    isUncounted: whyNoClubCounts(config) === null ? undefined : true,
    next,
  };
}

/** Whoever has taken a move back wants to think again, so nothing is done for them. */
function forcedFor({ match, log }: TableState, seat: Seat, moves: SentFrame["actions"]): ForcedAction | null {
  if (!match || moves.length === 0 || log.hasUndoneSince(seat, match.latest.seq - 1)) return null;
  const actions = moves.map(({ action }) => action);
  return match.referee.forcedAction(match.position, seat, actions);
}

/** What one viewer is sent at every step: the present, and what they may know of the steps after `after`. */
export function frameFor(table: TableState, seat: Viewer, after: number): SentFrame {
  const { log, game, config, match } = table;
  const missed = log.stepsAfter(after);
  const scale = TEMPO_SCALES[tempoOf(config, match)];
  const events = missed.flatMap((step) =>
    frameEvents(game, log.eventsOf(step), seat, step.seq, scale, isShownQuickly(config, step.actor)),
  );
  const notices = missed.flatMap(({ seq, notice }) => (notice === undefined ? [] : { seq, text: notice }));
  const undone = missed.flatMap(({ undo }) => undo?.seq ?? []);
  const mayAct = match !== null && seat !== null && isRunning(match) && botAt(config, seat) === null;
  const actions = mayAct ? match.referee.moves(match.position, seat) : [];
  return {
    seq: log.seq,
    since: Math.max(0, log.seq - missed.length),
    seat,
    status: statusOf(match),
    clock: table.clock,
    view: match && match.referee.rules.view(match.position.state, seat),
    events,
    actions,
    forced: (mayAct ? forcedFor(table, seat, actions) : null) ?? undefined,
    outcome: match && match.referee.rules.outcome(match.position.state),
    notices,
    undone: undone.length > 0 ? undone : undefined,
    waitingOn: match ? match.referee.waitingOn(match.position) : [],
    deadlines: match ? deadlines(match) : [],
    canUndo: mayAct && match.referee.canUndo(match.position, seat),
    presence: table.presence,
  };
}
