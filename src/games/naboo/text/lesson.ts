import type { Rules } from "../../../engine/game.ts";
import type { Lesson, LessonMove } from "../../../engine/lesson.ts";
import { at } from "../../../engine/lists.ts";
import { army, standing } from "../rules/armies.ts";
import { targetsFrom } from "../rules/attack.ts";
import { boardOf } from "../rules/board.ts";
import { loadRules } from "../rules/index.ts";
import type { Figure, Pieces, SlotAction, Square } from "../rules/pieces.ts";
import type { Naboo, Options, State } from "../rules/state.ts";
import { missInWords } from "./misses.ts";
import { SLOT_NAMES } from "./names.ts";

const OPTIONS: Options = { teams: "shared", turnLimit: 0, aimHelp: ["steady", "steady"], headStart: "none" };

/** Faces of the built-in die, by their place on it. */
const [TWO, FOUR, FORCE] = [0, 3, 5];

/** A lesson's draws are fixed, so scatter would push every try the same way off its arc. */
function withoutScatter(rules: Rules<Naboo>): Rules<Naboo> {
  return {
    ...rules,
    apply: (state, seat, action, step) =>
      rules.apply(state, seat, action, { ...step, chance: { ...step.chance, fraction: () => 0.5 } }),
  };
}

function lessonFigure(pieces: Pieces): Figure {
  return at(army(pieces, 0), 0);
}

function startOf(pieces: Pieces, figure: Figure): Square {
  return at(pieces.figures, figure).start;
}

function giveTurn(
  state: State,
  phase: State["phase"] = { name: "wall", misses: 0, drawOffered: false },
): void {
  state.seat = 0;
  // Naboo started, so its turns are the odd ones.
  state.turns += state.turns % 2 === 0 ? 1 : 0;
  state.phase = phase;
}

function shootFor(wanted: SlotAction): LessonMove<Naboo> {
  return {
    allows: (action, _state, { wall }) =>
      action.type === "shoot" || (action.type === "shoot-at-slot" && wall[action.slot] === wanted),
    succeeds: ({ phase }) => (phase.name === "roll" ? phase.to : phase.name) === wanted,
    whyMissed(events, pieces) {
      const shot = events.find((event) => event.type === "wall-shot");
      if (!shot) return undefined;
      if (shot.slot === null) return `${missInWords(pieces, shot)}.`;
      return `That was ${SLOT_NAMES[at(pieces.wall, shot.slot)]}.`;
    },
  };
}

function rolling(face: number, seat = 0): LessonMove<Naboo> {
  return { seat, allows: ({ type }) => type === "roll", rolls: [face] };
}

/** Every zone but the first is held, and the hero stands just short of that one. */
function skipToTheEnd(state: State, pieces: Pieces): void {
  const [first, ...others] = pieces.zones;
  for (const [index, { square }] of others.entries()) state.squares[at(army(pieces, 0), index + 1)] = square;
  state.squares[lessonFigure(pieces)] = (first?.square ?? 0) - 3 * pieces.columns;
  giveTurn(state, { name: "move", roll: 3, figure: lessonFigure(pieces) });
}

export const lesson: Lesson<Naboo> = {
  players: [
    { name: "Learner", bot: false },
    { name: "Tutor", bot: true },
  ],
  options: OPTIONS,
  async load(pieces) {
    const { loadShooter } = await import("../physics/rapier.ts");
    return withoutScatter(loadRules(pieces, OPTIONS, await loadShooter(pieces)));
  },
  steps: [
    {
      say: "You lead the gold army. To win, get a figure into all three Battle Zones, behind the violet doors.",
      arrange: (state) => giveTurn(state),
    },
    {
      say: "A turn starts with a shot. Drag far down and a little left, until the dots end up on the wall, on the word MOVE. Let go!",
      move: shootFor("move"),
    },
    { say: "MOVE it is. Roll your die to see how far.", move: rolling(FOUR) },
    {
      say: "Four steps, in any direction. Touch the figure with the ring.",
      move: {
        allows: (action, _state, pieces) => action.type === "pick" && action.figure === lessonFigure(pieces),
      },
    },
    {
      say: "Each orange diamond is a square next to an enemy. Touch one to move there.",
      move: {
        allows: (action, { squares }, pieces) =>
          action.type === "move" &&
          targetsFrom(boardOf(pieces), squares, lessonFigure(pieces), action.to).length > 0,
      },
    },
    {
      say: "Touch a framed enemy to attack it.",
      move: { allows: ({ type }) => type === "attack", rolls: [FORCE] },
    },
    {
      say: "The Force beats every number. The enemy rolls too, and the loser is captured.",
      move: rolling(TWO, 1),
    },
    {
      say: "We skip to your next turn, with your figure home. Now drag straight down, until the dots end on the word LAUNCH.",
      arrange(state, pieces) {
        state.squares[lessonFigure(pieces)] = startOf(pieces, lessonFigure(pieces));
        giveTurn(state);
      },
      move: shootFor("launch"),
    },
    {
      say: "Now shoot at the red army: drag left and a little down, until the dots reach it. Figures that fall are captured, even your own!",
      move: {
        allows: ({ type }) => type === "shoot" || type === "shoot-at-figure",
        succeeds: ({ squares }, pieces) => standing(pieces, squares, 1).length < army(pieces, 1).length - 1,
        whyMissed: () => "No enemy fell.",
      },
    },
    { say: "A hit! The pink ESCAPE slot brings captured figures back, so no lead is safe." },
    {
      say: "Later on, you hold two zones. Touch the dot behind the violet doors to take the last one.",
      arrange: skipToTheEnd,
      move: {
        allows: (action, _state, { zones }) => action.type === "move" && action.to === zones[0]?.square,
      },
    },
  ],
};
