import { startTransition, useEffect, useState } from "react";
import { quickChance } from "../../../../engine/chance.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import { playSound } from "../../../../widgets/sound.ts";
import { prefersStillness } from "../../../../widgets/stillness.ts";
import { type Aim, CATAPULT_SCATTER } from "../../physics/aim.ts";
import type { Shooter } from "../../physics/shooter.ts";
import { standing } from "../../rules/armies.ts";
import { boardOf } from "../../rules/board.ts";
import { EVENTS } from "../../rules/events.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { viewAfter } from "../../rules/view.ts";
import { shoot } from "../../rules/shots.ts";
import type { Event, Options, State } from "../../rules/state.ts";
import { isShot, type Shot } from "../board/shot-timing.ts";
import { sound } from "../sounds.ts";

type Drill = "wall" | "launch";

interface Practice {
  view: State;
  /** The first is on show. */
  queue: Shown<Event>[];
  shot: Shot | null;
  shots: number;
  /** Shots that landed in the wanted slot, or enemies captured. */
  hits: number;
  wanted: number;
}

const OF_A_SHOT = ["wall-shot", "wall-missed", "slot-hit", "launch-shot", "big-hit", "shot-judged"];
const OPTIONS: Options = { teams: "shared", turnLimit: 0, aimHelp: [], headStart: "none" };
const chance = quickChance(Date.now());

function freshPractice(pieces: Pieces, drill: Drill): Practice {
  const view: State = {
    players: 2,
    bots: [],
    resigned: [],
    squares: pieces.figures.map(({ start }) => start),
    seat: 0,
    turns: 1,
    phase: drill === "wall" ? { name: "wall", misses: 0, drawOffered: false } : { name: "launch" },
  };
  return { view, queue: [], shot: null, shots: 0, hits: 0, wanted: chance.below(pieces.wall.length) };
}

function afterEvent(pieces: Pieces, practice: Practice, event: Event): Practice {
  const next = { ...practice, view: viewAfter(practice.view, event, pieces), queue: practice.queue.slice(1) };
  if (event.type === "slot-hit" && event.slot === practice.wanted) {
    const wanted = (event.slot + 1 + chance.below(pieces.wall.length - 1)) % pieces.wall.length;
    return { ...next, hits: practice.hits + 1, wanted };
  }
  const enemies = ({ view }: Practice): number => standing(pieces, view.squares, 1).length;
  return { ...next, hits: practice.hits + enemies(practice) - enemies(next) };
}

/** Shots by the real rules of shooting, with the turn never passing. */
export function useRange(
  pieces: Pieces,
  shooter: Shooter,
): Practice & { fire: (aim: Aim) => void; begin: (drill: Drill) => void } {
  const [practice, setPractice] = useState(() => freshPractice(pieces, "wall"));
  useEffect(() => {
    const [event] = practice.queue;
    if (!event) return;
    playSound(sound(event) ?? []);
    const timer = setTimeout(() => setPractice(afterEvent(pieces, practice, event)), event.showFor);
    return () => clearTimeout(timer);
  }, [pieces, practice]);

  function fire(aim: Aim): void {
    const events: Event[] = [];
    const step = { chance, now: 0, emit: (event: Event) => events.push(event), emitSecret: () => undefined };
    const state = structuredClone(practice.view);
    shoot({ board: boardOf(pieces), options: OPTIONS, state, step }, shooter, aim, CATAPULT_SCATTER);
    const queue = events
      .filter(({ type }) => OF_A_SHOT.includes(type) && !(type === "big-hit" && prefersStillness()))
      .map((event) => ({ ...event, seq: practice.shots, showFor: EVENTS[event.type].showFor }));
    setPractice({ ...practice, queue, shot: events.find(isShot) ?? null, shots: practice.shots + 1 });
  }

  return {
    ...practice,
    fire,
    begin: (drill) => startTransition(() => setPractice(freshPractice(pieces, drill))),
  };
}
