import type { EventTraits, Game, Tagged, Viewer } from "../engine/game.ts";
import { eventsFor, type AddressedEvent } from "../engine/step.ts";
import type { FrameEvent, SentFrame, TableInfo } from "../protocol/messages.ts";
import { botAt, TEMPO_SCALES } from "./config.ts";
import { statusOf, type TableState } from "./table-state.ts";
import { deadlines } from "./timing.ts";

export function frameEvents(
  game: Game,
  told: AddressedEvent[],
  viewer: Viewer,
  seq: number,
  scale: number,
): FrameEvent[] {
  return eventsFor<Tagged>(told, viewer).map((event) => {
    // A stored game may hold a type of event that the rules no longer make.
    const traits: EventTraits | undefined = game.events[event.type];
    return Object.assign({}, event, { seq, showFor: Math.round((traits?.showFor ?? 0) * scale) });
  });
}

/** It changes only with the config, the start of play or a resignation. `Connections` relies on that. */
export function tableInfoOf({ header, edition, config, match }: TableState): TableInfo {
  const { options, tempo, turnSeconds, hints, halt, earlierGames, next } = config;
  const clock = match?.referee.rules.clock;
  return {
    id: header.id,
    game: header.game,
    edition,
    seats: config.seats.map(({ name, bot, standIn, wins }) => ({ name, bot, standIn, wins })),
    options,
    tempo,
    turnSeconds,
    hints,
    wallClock: clock !== undefined,
    pausable: clock?.pausable ?? true,
    halt,
    resigned: match?.position.resigned ?? [],
    earlierGames,
    next,
  };
}

/** What one viewer is sent at every step: the present, and what they may know of the steps after `after`. */
export function frameFor(table: TableState, seat: Viewer, after: number): SentFrame {
  const { log, game, config, match } = table;
  const missed = log.stepsAfter(after);
  const events: FrameEvent[] = [];
  const notices: SentFrame["notices"] = [];
  for (const step of missed) {
    const { seq, notice } = step;
    events.push(...frameEvents(game, log.eventsOf(step), seat, seq, TEMPO_SCALES[config.tempo]));
    if (notice !== undefined) notices.push({ seq, text: notice });
  }
  const mayAct = match !== null && seat !== null && config.halt === null && botAt(config, seat) === null;
  return {
    seq: log.seq,
    since: Math.max(0, log.seq - missed.length),
    seat,
    status: statusOf(match),
    clock: table.clock,
    view: match && match.referee.rules.view(match.position.state, seat),
    events,
    actions: mayAct ? match.referee.moves(match.position, seat) : [],
    outcome: match && match.referee.rules.outcome(match.position.state),
    notices,
    waitingOn: match ? match.referee.waitingOn(match.position) : [],
    deadlines: match ? deadlines(match) : [],
    canUndo: mayAct && match.referee.canUndo(match.position, seat),
    presence: table.presence,
  };
}
