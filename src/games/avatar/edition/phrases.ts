import { carriedOut, type Phrase, type Vocabulary } from "../../../engine/vocabulary.ts";
import type { Effect, Reach, Requirement } from "../rules/pieces.ts";

export const MOST_OF_ANYTHING = 6;

const RDA = "(rda [token(s)]|token(s))";
const SOME_RDA = `[up to] N ${RDA}`;
const WOODSPRITES = "woodsprite(s) [token(s)]";
const CARDS = "[territory] card(s)";
const HERE = "(here|(on|in|at|from|to) [players] [current|this] space)";
const OWN_TERRITORY = "[current|this|same] territory [currently occupied|are in]";
const ANY_SPACE = "(any space [in any territory|on board]|[a space in] any territory)";
const IN = "[(to|on|from) (a|any) space] (in|from|to)";
const TERRITORIES = "[different] (territory|territories)";
const HOME = "(hometree|home tree)";

function plain<Meaning>(meaning: Meaning, says: string, ...also: string[]): Phrase<Meaning> {
  return { says, also, meaning: () => meaning };
}

function counted<const Type>(
  type: Type,
  says: string,
  ...also: string[]
): Phrase<{ type: Type; amount: number }> {
  return { says, also, most: MOST_OF_ANYTHING, meaning: ({ number }) => ({ type, amount: number }) };
}

type Aimed = Extract<Effect, { amount: number; reach: Reach }>["type"];

/** Each reach that an effect has, by its pattern and plain words. A card that names no reach is asked which it means. */
function aimed(
  type: Aimed,
  wording: string,
  byReach: Partial<Record<"here" | "territory" | "anywhere" | "named", [string, string]>>,
): Vocabulary<Effect> {
  const phraseFor = (reach: Exclude<Reach, number> | "named", where: string): [string, Phrase<Effect>][] => {
    const [pattern, says] = byReach[reach] ?? [];
    if (pattern === undefined || says === undefined) return [];
    const phrase: Phrase<Effect> = {
      says,
      also: [`${wording} ${where}`, ...(reach === "named" ? [] : [wording])],
      most: MOST_OF_ANYTHING,
      names: reach === "named" ? "territory" : undefined,
      meaning: ({ number, nameIndex }) => ({
        type,
        amount: number,
        reach: reach === "named" ? nameIndex : reach,
      }),
    };
    return [[pattern, phrase]];
  };
  return Object.fromEntries([
    ...phraseFor("here", HERE),
    ...phraseFor("territory", `${IN} ${OWN_TERRITORY}`),
    ...phraseFor("anywhere", `([from] anywhere|(on|in|from|to) ${ANY_SPACE})`),
    ...phraseFor("named", `${IN} NAME [territory]`),
  ]);
}

/** What a Na'vi Assist can do. */
export const STEPS: Vocabulary<Effect> = {
  "go anywhere": plain(
    { type: "go", reach: "anywhere" },
    "Go to a space in any territory",
    `(go|move) [pawn] (anywhere|to ${ANY_SPACE})`,
  ),
  "go in territory": plain(
    { type: "go", reach: "territory" },
    "Go to a space in your territory",
    `(go|move) [pawn] to (a|any|another) space in ${OWN_TERRITORY}`,
  ),
  "go to NAME": {
    says: "Go to a space in NAME",
    also: ["(go|move) [pawn] to [(a|any) space in] NAME [territory]"],
    names: "territory",
    meaning: ({ nameIndex }) => ({ type: "go", reach: nameIndex }),
  },
  "go home": plain(
    { type: "go-home" },
    "Go to Hometree",
    `(go|move|return) [pawn] [back] to ${HOME}`,
    "return home",
  ),
  battle: plain(
    { type: "battle" },
    "Battle the RDA",
    "battle [rda] (again|here)",
    "(take|fight) (an extra|another|a free) battle",
  ),
  "second die": plain(
    { type: "second-die" },
    "Roll two dice in your next battle this turn",
    "roll (two|both) [battle] dice [(in|for) next battle]",
    "roll (an extra|a second|an additional) [battle] die [(in|for) next battle]",
  ),
  ...aimed("defeat", `defeat ${SOME_RDA}`, {
    here: ["defeat N here", "Defeat N RDA here"],
    territory: ["defeat N in territory", "Defeat N RDA in your territory"],
    anywhere: ["defeat N anywhere", "Defeat N RDA anywhere"],
    named: ["defeat N in NAME", "Defeat N RDA in NAME"],
  }),
  ...aimed("remove", `remove ${SOME_RDA}`, {
    here: ["remove N here", "Remove N RDA here for no points"],
    territory: ["remove N in territory", "Remove N RDA in your territory for no points"],
    anywhere: ["remove N anywhere", "Remove N RDA anywhere for no points"],
    named: ["remove N in NAME", "Remove N RDA in NAME for no points"],
  }),
  ...aimed("lure", `lure ${SOME_RDA} [to you]`, {
    territory: ["lure N from territory", "Lure N RDA to you from a space in your territory"],
    anywhere: ["lure N from anywhere", "Lure N RDA to you from any space"],
    named: ["lure N from NAME", "Lure N RDA to you from a space in NAME"],
  }),
  ...aimed("drive", `(drive|move) ${SOME_RDA} from (here|your space)`, {
    territory: ["drive N in territory", "Drive N RDA from here to a space in your territory"],
    anywhere: ["drive N anywhere", "Drive N RDA from here to any space"],
    named: ["drive N to NAME", "Drive N RDA from here to a space in NAME"],
  }),
  ...aimed("place", `(place|add|put) N ${RDA}`, {
    here: ["place N here", "Add N RDA to your space"],
    territory: ["place N in territory", "Add N RDA to a space in your territory"],
    anywhere: ["place N anywhere", "Add N RDA to any space"],
    named: ["place N in NAME", "Add N RDA to a space in NAME"],
  }),
  "reinforce N": counted(
    "reinforce",
    "Add N RDA to the tallest stack",
    `(place|add|put) N ${RDA} (on|to) space with most ${RDA}`,
  ),
  "invade N": counted(
    "invade",
    "Roll N more invasion(s)",
    "roll [rda] invasion die [again|once]",
    "roll [rda] invasion die N [more] time(s)",
  ),
  "gain N woodsprite(s)": counted(
    "gain",
    "Gain N Woodsprite(s)",
    `(gain|draw|take|collect|receive) N [extra|more] ${WOODSPRITES}`,
  ),
  "draw N card(s)": counted(
    "draw",
    "Draw N card(s)",
    `(draw|pick up) N [extra|more] ${CARDS}`,
    `draw (another|top) ${CARDS} [(from|of) [territory] deck]`,
  ),
};

const CONDITIONS: Vocabulary<Effect> = {
  "if N rda here": counted(
    "if-rda",
    "If N or more RDA are here",
    `if there (are|is) at least N ${RDA} ${HERE}`,
  ),
  "if N destruction piece(s)": counted("if-destruction", "If the Tree has N or more destruction pieces"),
  "if in NAME": {
    says: "If you are in NAME",
    names: "territory",
    meaning: ({ nameIndex }) => ({ type: "if-in", territory: nameIndex }),
  },
  "if trailing": plain(
    { type: "if-trailing" },
    "If someone has more points",
    "if (another|any) player has more points [than you]",
  ),
  "if on hometree": plain({ type: "if-home" }, "If you are on Hometree", `if [are] (on|at|in) ${HOME}`),
};

/** The reader adds the text of a card that the players carry out. */
export const EFFECTS: Vocabulary<Effect> = {
  "power NAME": {
    says: "Each NAME that you roll is a hit",
    also: ["NAME power [card]", `defeat a ${RDA} (whenever|when|each time) roll [a] NAME [symbol]`],
    names: "Power",
    meaning: ({ nameIndex }) => ({ type: "power", symbol: nameIndex }),
  },
  ...STEPS,
  ...Object.fromEntries(
    Object.entries(CONDITIONS).map(([pattern, phrase]) => [pattern, { ...phrase, leads: "condition" }]),
  ),
  ...carriedOut({ type: "manual", text: "" }),
};

const HOLD = "(hold|have|show)";

export const REQUIREMENTS: Vocabulary<Requirement> = {
  "defeat N rda": counted("defeat", "Defeat N RDA", `defeat N ${RDA} [anywhere]`),
  "defeat N rda in NAME": {
    says: "Defeat N RDA in NAME",
    also: [`defeat N ${RDA} in NAME [territory]`],
    most: MOST_OF_ANYTHING,
    names: "territory",
    meaning: ({ number, nameIndex }) => ({ type: "defeat-in", amount: number, territory: nameIndex }),
  },
  "defeat from a stack of N": counted("defeat-from-stack", "Defeat an RDA in a stack of N"),
  "battle in N territories": counted(
    "battle-widely",
    "Battle in N territories",
    `battle [rda] in N ${TERRITORIES}`,
  ),
  "visit N space(s)": counted(
    "visit-spaces",
    "Visit N territory space(s)",
    "(visit|move to) N [different] space(s)",
  ),
  "visit N territories": counted(
    "visit-territories",
    "Visit N territories",
    `(visit|move to) [all] N ${TERRITORIES}`,
  ),
  "play N card(s)": counted("play", "Play N card(s)", `play N ${CARDS}`),
  "stand in NAME": {
    says: "Stand in NAME",
    also: ["(be in|go to|move to) NAME [territory]"],
    names: "territory",
    meaning: ({ nameIndex }) => ({ type: "stand-in", amount: 1, territory: nameIndex }),
  },
  "stand on hometree": plain(
    { type: "stand-home", amount: 1 },
    "Stand on Hometree",
    `((be|stand) (on|at)|(go|move|return) to) ${HOME}`,
  ),
  "stand with N rda": counted("stand-with-rda", "Stand with N RDA", `(be|stand) on a space with N ${RDA}`),
  "pay N woodsprite(s)": counted("pay", "Pay N Woodsprite(s)", `(pay|discard|spend) N ${WOODSPRITES}`),
  "show N woodsprite(s)": counted(
    "show-woodsprites",
    "Hold N Woodsprite(s)",
    `(${HOLD}|collect) N ${WOODSPRITES}`,
  ),
  "show N card(s)": counted("show-cards", "Hold N card(s)", `${HOLD} N ${CARDS} [in hand]`),
  "show N power(s)": counted(
    "show-powers",
    "Have N different Power(s) in play",
    `${HOLD} N different power(s) [card(s)] [in play]`,
  ),
  ...carriedOut({ type: "manual", amount: 1, text: "" }),
};
