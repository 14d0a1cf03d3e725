import { builtInEdition } from "../../../editions/folder.ts";
import { stepWithFixedDice } from "../../../engine/chance.testkit.ts";
import { range } from "../../../engine/lists.ts";
import { readEdition } from "../edition/read.ts";
import { squareName, squareNamed } from "./board.ts";
import { loadRules } from "./index.ts";

export const PIECES = readEdition(builtInEdition("naboo"));
export const square = (name) => squareNamed(PIECES, name);

const RECORDING = { sphere: { from: 0, keys: [[0, 0, 0]] }, figures: [] };

/** Squares in figure order; "-" and any left out are captured. An army that is not given is at its start. */
function placed(side, notation) {
  const starts = PIECES.figures.filter((figure) => figure.side === side).map(({ start }) => start);
  return notation === undefined
    ? starts
    : starts.map((_, index) => square(notation.split(" ")[index]) ?? null);
}

/** A position on seat 0's turn, where the test says how dice and shots land. Gold is figures 0-9, red 10-19. */
export function position({ gold, red, players = 2, options, pieces, shooter, ...overrides } = {}) {
  const shots = [];
  const aims = [];
  const land = (_side, aim) => (aims.push(aim), { recording: RECORDING, ...shots.shift() });
  const allOptions = { teams: "shared", turnLimit: 0, aimHelp: [], headStart: "none", ...options };
  const rules = loadRules({ ...PIECES, ...pieces }, allOptions, shooter ?? { atWall: land, atFigures: land });
  const step = stepWithFixedDice();
  const state = {
    ...rules.setup(range(players).map(() => ({ bot: false }))),
    squares: [...placed(0, gold), ...placed(1, red)],
    turns: 1,
    phase: { name: "wall", misses: 0, drawOffered: false },
    ...overrides,
  };
  const on = (name) => state.squares.indexOf(square(name));
  const waiting = () => rules.waitingOn(state)[0];
  const refusal = (action, seat = waiting()) => rules.check(state, seat, action);

  const game = {
    state,
    rules,
    aims,
    step,
    on,
    waiting,
    refusal,
    outcome: () => rules.outcome(state),
    where: (figure) => (state.squares[figure] === null ? null : squareName(PIECES, state.squares[figure])),
    labels: () => rules.legalActions(state, waiting()).map((action) => rules.label(state, waiting(), action)),
    told: (type) => step.events.filter((event) => event.type === type),
    play(action, seat = waiting()) {
      const objection = refusal(action, seat);
      if (objection) throw new Error(objection);
      rules.apply(state, seat, action, step);
      return game;
    },
    dice(...faces) {
      step.rolls.push(...faces.map((face) => PIECES.die.indexOf(face)));
      return game;
    },
    /** Aims at the first slot, and lands in one that gives `action`, or misses if it is `null`. */
    wall(action) {
      shots.push({ slot: action === null ? null : PIECES.wall.indexOf(action) });
      return game.play({ type: "shoot-at-slot", slot: 0 });
    },
    roll: (...faces) => game.dice(...faces).play({ type: "roll" }),
    pass: () => game.play({ type: "pass" }),
    pick: (from) => (state.phase.figure === on(from) ? game : game.play({ type: "pick", figure: on(from) })),
    move: (from, to, face = 4) =>
      game
        .wall("move")
        .roll(face)
        .pick(from)
        .play({ type: "move", to: square(to) }),
    /** The attacker's roll comes first, then the defender's, and so on through any ties. */
    attack: (target, first, ...rest) =>
      game
        .dice(first)
        .play({ type: "attack", figure: on(target) })
        .roll(...rest),
    /** `falls` maps a square to how its figure is left. */
    launch(falls) {
      game.wall("launch");
      shots.push({ falls: Object.entries(falls).map(([name, how]) => ({ figure: on(name), how })) });
      return game.play({ type: "shoot", offset: 0, yaw: 0, power: 0.5 });
    },
  };
  return game;
}
