import type { EventTraits, Game, Tagged, Viewer } from "../engine/game.ts";
import { eventsFor, type Told } from "../engine/step.ts";
import type { Frame, FrameEvent, Status, TableInfo } from "../protocol/messages.ts";
import { deadlines, type Play } from "./agenda.ts";
import { botAt, TEMPO_SCALES } from "./room.ts";
import type { Table } from "./table.ts";

export function statusOf(play: Play | null): Status {
  if (play === null) return "waiting";
  return play.referee.isOver(play.position) ? "over" : "playing";
}

export function frameEvents(
  game: Game,
  told: Told[],
  viewer: Viewer,
  seq: number,
  scale: number,
): FrameEvent[] {
  return eventsFor<Tagged>(told, viewer).map((event) => {
    // A stored game may hold a type of event that the rules no longer make.
    const traits: EventTraits | undefined = game.events[event.type];
    return { ...event, seq, showFor: Math.round((traits?.showFor ?? 0) * scale) };
  });
}

function infoOf({ header, edition, room, play }: Table): TableInfo {
  const { options, tempo, turnSeconds, hints, halt, earlierGames, next } = room;
  const clock = play?.referee.rules.clock;
  return {
    id: header.id,
    game: header.game,
    edition,
    seats: room.seats.map(({ name, bot, standIn, wins }) => ({ name, bot, standIn, wins })),
    options,
    tempo,
    turnSeconds,
    hints,
    wallClock: clock !== undefined,
    pausable: clock?.pausable ?? true,
    halt,
    resigned: play?.position.resigned ?? [],
    earlierGames,
    next,
  };
}

type GamePart = Pick<Frame, "view" | "actions" | "outcome" | "waitingOn" | "deadlines" | "canUndo">;

function gamePart(play: Play | null, seat: Viewer): GamePart {
  if (!play) return { view: null, actions: [], outcome: null, waitingOn: [], deadlines: [], canUndo: false };
  const { referee, position, room } = play;
  const mayAct = seat !== null && room.halt === null && botAt(room, seat) === null;
  return {
    view: referee.rules.view(position.state, seat),
    actions: mayAct ? referee.moves(position, seat) : [],
    outcome: referee.rules.outcome(position.state),
    waitingOn: referee.waitingOn(position),
    deadlines: deadlines(play),
    canUndo: mayAct && referee.canUndo(position, seat),
  };
}

/** All that one viewer is sent: the present, and what they may know of the steps after `after`. */
export function frameFor(table: Table, seat: Viewer, after: number): Frame {
  const { ledger, game, room, play } = table;
  const missed = ledger.recent.slice(Math.max(0, ledger.recent.length - (ledger.seq - after)));
  return {
    seq: ledger.seq,
    since: Math.max(0, ledger.seq - missed.length),
    seat,
    status: statusOf(play),
    events: missed.flatMap(({ events, seq }) =>
      frameEvents(game, events, seat, seq, TEMPO_SCALES[room.tempo]),
    ),
    notices: missed.flatMap(({ seq, notice }) => (notice === undefined ? [] : [{ seq, text: notice }])),
    ...gamePart(play, seat),
    ...table.pulse(),
    table: infoOf(table),
  };
}
