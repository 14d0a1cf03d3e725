import type { EventTraits, Game, Tagged, Viewer } from "../engine/game.ts";
import { eventsFor, type Told } from "../engine/step.ts";
import type { Frame, FrameEvent, Pulse, Status, TableInfo } from "../protocol/messages.ts";
import { deadlines, type Play } from "./timing.ts";
import { botAt, type Room, TEMPO_SCALES } from "./config.ts";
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
    return Object.assign({}, event, { seq, showFor: Math.round((traits?.showFor ?? 0) * scale) });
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

const infos = new WeakMap<Room, TableInfo>();

/** The same object from step to step, for as long as it holds, so that it need be sent only once. */
function keptInfoOf(table: Table): TableInfo {
  const kept = infos.get(table.room);
  if (kept && kept.resigned === table.ledger.position?.resigned) return kept;
  const info = infoOf(table);
  infos.set(table.room, info);
  return info;
}

/** The part of a frame that is the same for every viewer. */
export type Common = Pulse & Pick<Frame, "status" | "outcome" | "waitingOn" | "deadlines" | "table">;

export function commonPart(table: Table): Common {
  const { play } = table;
  const { presence, clock } = table.pulse();
  return {
    status: statusOf(play),
    outcome: play && play.referee.rules.outcome(play.position.state),
    waitingOn: play ? play.referee.waitingOn(play.position) : [],
    deadlines: play ? deadlines(play) : [],
    presence,
    clock,
    table: keptInfoOf(table),
  };
}

/** All that one viewer is sent: the present, and what they may know of the steps after `after`. */
export function frameFor(table: Table, seat: Viewer, after: number, common = commonPart(table)): Frame {
  const { ledger, game, room, play } = table;
  const missed = ledger.recent.slice(Math.max(0, ledger.recent.length - (ledger.seq - after)));
  const events: FrameEvent[] = [];
  const notices: Frame["notices"] = [];
  for (const step of missed) {
    const { seq, notice } = step;
    events.push(...frameEvents(game, ledger.eventsOf(step), seat, seq, TEMPO_SCALES[room.tempo]));
    if (notice !== undefined) notices.push({ seq, text: notice });
  }
  const mayAct = play !== null && seat !== null && room.halt === null && botAt(room, seat) === null;
  return {
    seq: ledger.seq,
    since: Math.max(0, ledger.seq - missed.length),
    seat,
    status: common.status,
    clock: common.clock,
    view: play && play.referee.rules.view(play.position.state, seat),
    events,
    actions: mayAct ? play.referee.moves(play.position, seat) : [],
    outcome: common.outcome,
    notices,
    waitingOn: common.waitingOn,
    deadlines: common.deadlines,
    canUndo: mayAct && play.referee.canUndo(play.position, seat),
    presence: common.presence,
    table: common.table,
  };
}
