import { LEARNER, type Lesson, type LessonMove } from "../../../engine/lesson.ts";
import { at } from "../../../engine/lists.ts";
import { loadRules } from "../rules/index.ts";
import { DESTRUCTION_PIECES, HOMETREE, type Pieces, POINTS_TO_WIN, powerOf } from "../rules/pieces.ts";
import { type Action, type Avatar, PRINTED_RULES, type State } from "../rules/state.ts";

const RIVAL = 1;

/** Faces of the built-in dice. Each face of its invasion die shows the space of the same number. */
const INVASION = { first: 1, second: 2, far: 7, elsewhere: 10 };
const BATTLE = { explosion: 0, firstPower: 2 };

function doing(type: Action["type"], ...rolls: number[]): LessonMove<Avatar> {
  return { allows: (action) => action.type === type, rolls };
}

function going(to: number): LessonMove<Avatar> {
  return { allows: (action) => action.type === "move" && action.to === to };
}

function rival(move: LessonMove<Avatar>): LessonMove<Avatar> {
  return { ...move, seat: RIVAL };
}

/** The learner holds the first Power, and no Avatar card is in the way until the lesson wants one. */
function deal(state: State, pieces: Pieces): void {
  at(state.hands, LEARNER)[0] = pieces.cards.findIndex((card) => powerOf(card) === 0);
  state.challenge = pieces.challenges.findIndex(({ requirements }) =>
    requirements.some(({ type }) => type === "defeat-from-stack"),
  );
}

function skipToTheEnd(state: State): void {
  Object.assign(state, { active: LEARNER, phase: "invasion", startedOnHometree: true, turns: 23 });
  Object.assign(at(state.warriors, LEARNER), { points: POINTS_TO_WIN - 2, place: HOMETREE });
  at(state.warriors, RIVAL).points = POINTS_TO_WIN - 1;
  state.destruction = DESTRUCTION_PIECES - 3;
  state.rda[INVASION.far] = 3;
  state.rda[INVASION.elsewhere] = 3;
}

export const lesson: Lesson<Avatar> = {
  players: [
    { name: "Scout", bot: false },
    { name: "Guide", bot: true },
  ],
  options: PRINTED_RULES,
  load: (pieces) => Promise.resolve(loadRules(pieces)),
  rolls: [INVASION.first],
  steps: [
    {
      say: "You are the purple warrior. Defeat RDA machines to score. The first to 8 points wins.",
      arrange: deal,
    },
    {
      say: "Every turn starts with an invasion. Press Roll invasion.",
      move: doing("roll-invasion", INVASION.first),
    },
    {
      say: "An RDA has landed! From Hometree you can go anywhere. Touch its space.",
      move: going(INVASION.first),
    },
    { say: "Now take one action. Battle! An explosion is a hit.", move: doing("battle", BATTLE.explosion) },
    { say: "One point for you. Now your rival rolls.", move: rival(doing("roll-invasion", INVASION.second)) },
    { say: "Your rival stays on Hometree.", move: rival(going(HOMETREE)) },
    { say: "There you can draw Woodsprites. They pay for cards.", move: rival(doing("draw-woodsprites")) },
    { say: "Your turn again. Roll the invasion.", move: doing("roll-invasion", INVASION.second) },
    {
      say: "Away from Hometree you move only inside your territory, or back home. Go to the two RDA.",
      move: going(INVASION.second),
    },
    {
      say: "Play cards before your action. Touch your cards and play the first: it is a Power.",
      move: {
        allows: (action, _state, pieces) =>
          action.type === "play" && powerOf(at(pieces.cards, action.card)) === 0,
      },
    },
    { say: "One more side of your die is now a hit. Battle!", move: doing("battle", BATTLE.firstPower) },
    {
      say: "Much later: you have 6 points and your rival has 7. Red spaces hold three RDA. Roll!",
      arrange: skipToTheEnd,
      move: doing("roll-invasion", INVASION.elsewhere),
    },
    { say: "A fourth RDA burns the Tree of Souls. When all six pieces burn, the most points win." },
    {
      say: "The gold Avatar card gives an extra point for a hit on a stack of three. Go to the red space.",
      move: going(INVASION.far),
    },
    { say: "One hit now scores twice. Battle for the win!", move: doing("battle", BATTLE.explosion) },
  ],
};
