import type { Blanks, Vocabulary } from "../../../editions/phrases.ts";
import type { Effect, Requirement } from "../rules/pieces.ts";

/** A phrase as it is written. Its name, if it has one, is looked up once the board has been read. */
export type WrittenEffect =
  | Exclude<Effect, { type: "power" | "if-in" }>
  | { type: "power"; name: string }
  | { type: "if-in"; name: string }
  | { type: "go"; name: string }
  | { type: "defeat" | "remove" | "lure" | "drive" | "place"; amount: number; name: string };
export type WrittenRequirement =
  | Exclude<Requirement, { territory: number }>
  | { type: "defeat-in" | "stand-in"; amount: number; name: string };

function counted<const Meaning extends object>(
  meaning: Meaning,
): (blanks: Blanks) => Meaning & { amount: number } {
  return (blanks) => ({ ...meaning, amount: blanks.number(0) });
}

function inNamedTerritory(
  type: "defeat" | "remove" | "lure" | "drive" | "place",
): (blanks: Blanks) => WrittenEffect {
  return (blanks) => ({ type, amount: blanks.number(0), name: blanks.word(1) });
}

export const EFFECTS: Vocabulary<WrittenEffect> = {
  "power NAME": (blanks) => ({ type: "power", name: blanks.word(0) }),
  "go anywhere": () => ({ type: "go", reach: "anywhere" }),
  "go in territory": () => ({ type: "go", reach: "territory" }),
  "go to NAME": (blanks) => ({ type: "go", name: blanks.word(0) }),
  "go home": () => ({ type: "go-home" }),
  battle: () => ({ type: "battle" }),
  "second die": () => ({ type: "second-die" }),
  "defeat N here": counted({ type: "defeat", reach: "here" }),
  "defeat N in territory": counted({ type: "defeat", reach: "territory" }),
  "defeat N anywhere": counted({ type: "defeat", reach: "anywhere" }),
  "defeat N in NAME": inNamedTerritory("defeat"),
  "remove N here": counted({ type: "remove", reach: "here" }),
  "remove N in territory": counted({ type: "remove", reach: "territory" }),
  "remove N anywhere": counted({ type: "remove", reach: "anywhere" }),
  "remove N in NAME": inNamedTerritory("remove"),
  "lure N from territory": counted({ type: "lure", reach: "territory" }),
  "lure N from anywhere": counted({ type: "lure", reach: "anywhere" }),
  "lure N from NAME": inNamedTerritory("lure"),
  "drive N in territory": counted({ type: "drive", reach: "territory" }),
  "drive N anywhere": counted({ type: "drive", reach: "anywhere" }),
  "drive N to NAME": inNamedTerritory("drive"),
  "place N here": counted({ type: "place", reach: "here" }),
  "place N in territory": counted({ type: "place", reach: "territory" }),
  "place N anywhere": counted({ type: "place", reach: "anywhere" }),
  "place N in NAME": inNamedTerritory("place"),
  "reinforce N": counted({ type: "reinforce" }),
  "invade N": counted({ type: "invade" }),
  "gain N woodsprite(s)": counted({ type: "gain" }),
  "draw N card(s)": counted({ type: "draw" }),
  "if N rda here": counted({ type: "if-rda" }),
  "if N destruction piece(s)": counted({ type: "if-destruction" }),
  "if in NAME": (blanks) => ({ type: "if-in", name: blanks.word(0) }),
  "if trailing": () => ({ type: "if-trailing" }),
  "if on hometree": () => ({ type: "if-home" }),
};

export const REQUIREMENTS: Vocabulary<WrittenRequirement> = {
  "defeat N rda": counted({ type: "defeat" }),
  "defeat N rda in NAME": (blanks) => ({ type: "defeat-in", amount: blanks.number(0), name: blanks.word(1) }),
  "defeat from a stack of N": counted({ type: "defeat-from-stack" }),
  "battle in N territories": counted({ type: "battle-widely" }),
  "visit N space(s)": counted({ type: "visit-spaces" }),
  "visit N territories": counted({ type: "visit-territories" }),
  "play N card(s)": counted({ type: "play" }),
  "stand in NAME": (blanks) => ({ type: "stand-in", amount: 1, name: blanks.word(0) }),
  "stand on hometree": () => ({ type: "stand-home", amount: 1 }),
  "stand with N rda": counted({ type: "stand-with-rda" }),
  "pay N woodsprite(s)": counted({ type: "pay" }),
  "show N woodsprite(s)": counted({ type: "show-woodsprites" }),
  "show N card(s)": counted({ type: "show-cards" }),
  "show N power(s)": counted({ type: "show-powers" }),
};
