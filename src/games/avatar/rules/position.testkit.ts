import { builtInEdition } from "../../../editions/folder.ts";
import { stepWithFixedDice } from "../../../engine/chance.testkit.ts";
import { range } from "../../../engine/lists.ts";
import { readEdition } from "../edition/read.ts";
import { loadRules } from "./index.ts";
import { HOMETREE } from "./pieces.ts";

export const BUILT_IN = builtInEdition("avatar");
const TERRITORIES = ["purple", "blue", "amber", "green"];
const FACES = { explosion: 0, bow: 2, wing: 3, claw: 4, rda: 5 };

/** "purple-1" to "green-3", or "hometree". */
export function place(name) {
  if (name === "hometree") return HOMETREE;
  const [territory, number] = name.split("-");
  return TERRITORIES.indexOf(territory) * 3 + Number(number) - 1;
}

/** The built-in board, with cards that are named by their effect and cost 1, and these Avatar cards. */
function editionWith(effects, requirements) {
  const rows = [...new Set(effects)].map((effect, index) => `Card ${index},1,1,${effect}`);
  const challenges = requirements.map((requirement, index) => `Challenge ${index},${requirement}`);
  return readEdition({
    ...BUILT_IN,
    "territory-cards.csv": ["name,copies,cost,effect", ...rows, "Filler,20,1,go home"].join("\n"),
    "avatar-cards.csv": ["name,requirement", ...challenges, "Unused,pay 6 woodsprites"].join("\n"),
  });
}

/**
 * A game on seat 0's turn. `hand` and `powers` list effects, `challenges` lists requirements from the
 * face-up card down, `rivalsAt` lists where the other pawns stand, and `rolls` lists the spaces and battle
 * faces that the dice will show.
 */
export function position(given = {}) {
  const {
    players = 2,
    at = "hometree",
    rda = {},
    hand = [],
    powers = [],
    challenges = [],
    rivalsAt = [],
    rolls = [],
  } = given;
  const { points = [], woodsprites = 3, ...fields } = given;
  const effects = [...new Set([...hand, ...powers])];
  const pieces = editionWith(effects, challenges);
  const rules = loadRules(pieces);
  const seated = range(players).map(() => ({ bot: false }));
  const state = rules.setup(seated, stepWithFixedDice([0]));
  const filler = effects.length;
  const me = state.warriors[0];

  state.hands = seated.map((_, seat) =>
    seat === 0 ? [...hand.map((e) => effects.indexOf(e)), filler] : [filler],
  );
  state.warriors.forEach((warrior, seat) => {
    Object.assign(warrior, { points: points[seat] ?? 0, handSize: state.hands[seat].length });
  });
  Object.assign(me, { place: place(at), woodsprites, powers: powers.map((e) => effects.indexOf(e)) });
  rivalsAt.forEach((name, rival) => (state.warriors[rival + 1].place = place(name)));
  for (const [name, tokens] of Object.entries(rda)) state.rda[place(name)] = tokens;
  state.completed = [];
  state.challengeDeck = range(challenges.length).reverse();
  state.challenge = state.challengeDeck.pop() ?? null;
  state.startedOnHometree = at === "hometree";
  for (const key of ["phase", "destruction", "pool", "secondDie", "teamGoal", "deck", "discards"])
    state[key] = fields[key] ?? state[key];
  state.deckSize = state.deck.length;

  const step = stepWithFixedDice(rolls.map((roll) => FACES[roll] ?? place(roll)));

  /** "battle", "move blue-2", "choose blue-2" or "play go anywhere". */
  function parse(words) {
    const [type, ...rest] = words.split(" ");
    if (type === "move") return { type, to: place(rest[0]) };
    if (type === "choose") return { type, space: place(rest[0]) };
    return type === "play" ? { type, card: effects.indexOf(rest.join(" ")) } : { type };
  }

  const refusal = (words, seat = state.active) => rules.check(state, seat, parse(words));
  return {
    state,
    me,
    rules,
    step,
    refusal,
    rdaOn: (name) => state.rda[place(name)],
    labels: () =>
      rules.legalActions(state, state.active).map((action) => rules.label(state, state.active, action)),
    play(...steps) {
      for (const words of steps) {
        if (refusal(words) !== undefined) throw new Error(`${words}: ${refusal(words)}`);
        rules.apply(state, state.active, parse(words), step);
      }
      return this;
    },
    /** Gives seat 0 its next turn, after the invasion. */
    again() {
      Object.assign(state, { active: 0, phase: "movement", startedOnHometree: me.place === HOMETREE });
      return this;
    },
  };
}

/** Seat 0 is about to act on purple-1, which holds `tokens`. */
export function facing(tokens, given = {}) {
  return position({ phase: "action", at: "purple-1", ...given, rda: { "purple-1": tokens, ...given.rda } });
}
