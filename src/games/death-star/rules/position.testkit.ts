import { builtInEdition } from "../../../editions/folder.ts";
import { stepWithFixedDice } from "../../../engine/chance.testkit.ts";
import { range } from "../../../engine/lists.ts";
import { readOptions } from "../../../engine/options.ts";
import { readEdition } from "../edition/read.ts";
import { deathStar } from "../index.ts";
import * as phrases from "../edition/phrases.ts";
import { startChain } from "./chains.ts";
import { perform } from "./effects.ts";
import { takeForcedSteps } from "./apply.ts";
import { loadRules } from "./index.ts";
import { stationOf } from "./station.ts";

const files = builtInEdition("death-star");
const effects = phrases.effects(phrases.VOCABULARY, {});
export const edition = readEdition(files);

/** The built-in edition with more rows of Data and Force Cards. */
export function editionWith({ data = [], force = [] }) {
  return readEdition({
    ...files,
    "data-cards.csv": files["data-cards.csv"] + data.join("\n"),
    "force-cards.csv": files["force-cards.csv"] + force.join("\n"),
  });
}

export const planted = (count) => range(6).map((explosive) => explosive < count);
export const plugged = { droid: "terminal-1", droidActive: true };

export function cue(kind, { at = 1, who = null, effect = "", symbol = null } = {}) {
  return { at, kind, text: kind, who, effects: effects.parse(effect), symbol };
}

/**
 * A game just after the start signal, with seat 0 to roll and a tape that is silent but for `cues`. Seat n
 * has mission n: seat 0 plants in tractor, gravity, shields, power-1 and power-2, and needs red and blue.
 */
export function position({
  seats = [],
  count = 3,
  pace = "relaxed",
  cues = [],
  box = edition,
  ...overrides
} = {}) {
  const rules = loadRules(box, readOptions(deathStar.options, { pace }, count));
  const step = stepWithFixedDice();
  const state = rules.setup(
    range(count).map(() => ({ bot: false })),
    step,
  );
  state.players.forEach((player, seat) => Object.assign(player, { mission: seat }, seats[seat]));
  Object.assign(state, {
    started: true,
    zero: 0,
    fit: null,
    rotation: 0,
    holder: 0,
    turn: { seat: 0, phase: "roll", roll: 0, again: false, began: 0 },
    tape: [...cues, cue("destruction", { at: state.tapeLength })],
    dataDeck: ["Red Key", "Blue Key"],
    forceDeck: ["Foresight", "Rage"],
    ...overrides,
  });
  const context = { state, step, station: stationOf(box.pieces), timed: pace !== "relaxed" };

  const game = {
    rules,
    state,
    rolls: step.rolls,
    players: state.players,
    refusal: (seat, action) => rules.check(state, seat, action),
    actions: (seat) => rules.legalActions(state, seat),
    waitingOn: () => rules.waitingOn(state),
    eventsOf: (type) => step.events.filter((event) => event.type === type),
    act(seat, action) {
      const refusal = rules.check(state, seat, action);
      if (refusal) throw new Error(refusal);
      rules.apply(state, seat, action, step);
      return game;
    },
    resign: (seat) => rules.resign(state, seat, step),
    /** A move with only one destination is made at once. */
    roll(face, seat = state.turn.seat) {
      step.rolls.push(box.pieces.die.indexOf(face));
      return game.act(seat, { type: "roll" });
    },
    /** Sets the die without the forced move that a real roll may bring. */
    rolled(steps) {
      Object.assign(state.turn, { phase: "move", roll: steps });
      return game;
    },
    move: (to, piece = "figure") => game.act(game.waitingOn()[0], { type: "move", piece, to }),
    whyNot: (to, piece = "figure") => game.refusal(state.turn.seat, { type: "move", piece, to }),
    reach: (piece = "figure") =>
      game
        .actions(game.waitingOn()[0])
        .filter((action) => action.piece === piece)
        .map(({ to }) => to)
        .sort(),
    order(seat, words) {
      perform(startChain(context), seat, effects.parse(words));
      takeForcedSteps(context);
      return game;
    },
    /** Lets the wall clock run. */
    runTo(time) {
      for (let due; (due = rules.clock.nextCue(state)) !== null && due <= time;) {
        step.now = due;
        rules.clock.applyCue(state, step);
      }
      step.now = time;
      return game;
    },
  };
  return game;
}
