import { quickChance } from "../../../../engine/chance.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import { type Aim, CATAPULT_SCATTER } from "../../physics/aim.ts";
import type { Shooter } from "../../physics/shooter.ts";
import { army, standing } from "../../rules/armies.ts";
import { boardOf } from "../../rules/board.ts";
import { EVENTS } from "../../rules/events.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { shoot } from "../../rules/shots.ts";
import type { Event, Options, State } from "../../rules/state.ts";
import { viewAfter } from "../../rules/view.ts";
import { isShot, type Shot } from "../board/shot-timing.ts";
import { type DailySet, scatterOfShot, targetsOfDay } from "./daily-shots.ts";

export type Drill = "wall" | "launch";

export interface Practice {
  view: State;
  /** The first is on show. */
  queue: Shown<Event>[];
  shot: Shot | null;
  shots: number;
  /** Shots that landed in the wanted slot, or enemies captured. */
  hits: number;
  wanted: number;
  /** In a daily set, all else here is about the present shot alone. */
  daily: DailySet | null;
}

const OF_A_SHOT = ["wall-shot", "wall-missed", "slot-hit", "launch-shot", "big-hit", "shot-judged"];
const OPTIONS: Options = { teams: "shared", turnLimit: 0, aimHelp: [], headStart: "none" };
const chance = quickChance(Date.now());

export function freshPractice(pieces: Pieces, drill: Drill): Practice {
  const view: State = {
    players: 2,
    bots: [],
    resigned: [],
    squares: pieces.figures.map(({ start }) => start),
    seat: 0,
    turns: 1,
    phase: drill === "wall" ? { name: "wall", misses: 0, drawOffered: false } : { name: "launch" },
  };
  const wanted = chance.below(pieces.wall.length);
  return { view, queue: [], shot: null, shots: 0, hits: 0, wanted, daily: null };
}

/** The field as it is set for the next shot of the day. After the last, it is as a game begins. */
export function dailyPractice(pieces: Pieces, daily: DailySet): Practice {
  const target = targetsOfDay(pieces, daily.date)[daily.marks.length];
  if (target && "slot" in target) return { ...freshPractice(pieces, "wall"), wanted: target.slot, daily };
  const practice = freshPractice(pieces, "launch");
  const absent = army(pieces, 1).filter((enemy) => target && !target.enemies.includes(enemy));
  const squares = practice.view.squares.map((square, figure) => (absent.includes(figure) ? null : square));
  return { ...practice, view: { ...practice.view, squares }, daily };
}

/** Shoots by the real rules, with the turn never passing. With `isStill`, a big hit is not shown again. */
export function afterShot(
  pieces: Pieces,
  shooter: Shooter,
  practice: Practice,
  aim: Aim,
  isStill: boolean,
): Practice {
  const { daily, shots } = practice;
  const events: Event[] = [];
  const step = {
    chance: daily ? scatterOfShot(daily.date, daily.marks.length) : chance,
    now: 0,
    emit: (event: Event) => events.push(event),
    emitSecret: () => undefined,
  };
  const state = structuredClone(practice.view);
  shoot({ board: boardOf(pieces), options: OPTIONS, state, step }, shooter, aim, CATAPULT_SCATTER);
  const queue = events
    .filter(({ type }) => OF_A_SHOT.includes(type) && !(type === "big-hit" && isStill))
    .map((event) => ({ ...event, seq: daily?.marks.length ?? shots, showFor: EVENTS[event.type].showFor }));
  return { ...practice, queue, shot: events.find(isShot) ?? null, shots: shots + 1 };
}

function scored(pieces: Pieces, practice: Practice, event: Event): Practice {
  const next = { ...practice, view: viewAfter(practice.view, event, pieces), queue: practice.queue.slice(1) };
  if (event.type === "slot-hit" && event.slot === practice.wanted) {
    const wanted = (event.slot + 1 + chance.below(pieces.wall.length - 1)) % pieces.wall.length;
    return { ...next, hits: practice.hits + 1, wanted };
  }
  const enemies = ({ view }: Practice): number => standing(pieces, view.squares, 1).length;
  return { ...next, hits: practice.hits + enemies(practice) - enemies(next) };
}

/** Once the first event of the queue has been shown. */
export function afterEvent(pieces: Pieces, practice: Practice, event: Event): Practice {
  const next = scored(pieces, practice, event);
  if (!next.daily || next.queue.length > 0) return next;
  return dailyPractice(pieces, { ...next.daily, marks: [...next.daily.marks, next.hits > 0] });
}

/** Once the whole queue has been shown. */
export function afterQueue(pieces: Pieces, practice: Practice): Practice {
  return practice.queue.reduce((before, event) => afterEvent(pieces, before, event), practice);
}
