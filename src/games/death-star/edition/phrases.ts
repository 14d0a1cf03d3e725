import type { z } from "zod";
import { phrases } from "../../../editions/phrases.ts";
import { carriedOut, type Names, type Phrase, type Vocabulary } from "../../../engine/vocabulary.ts";
import type { Condition, Effect, Role } from "../rules/vocabulary.ts";

const MOST_STEPS = 12;
const MOST_DRAWN = 5;
const MOST_PHRASES = 8;

const PLAYER = "(player|rebel)";
const FEWEST = "(fewest|least)";
const CARDS = "[data] card(s)";
const POINTS = "dark [side] point(s)";
const INDICATOR = "force level [indicator]";
const DROID = "[r2] droid";
const TROOPER = "(stormtrooper|trooper|storm trooper)";
const SPACES = "[space(s)|square(s)|step(s)]";
const FORWARD = "[forward|forwards|ahead|on|clockwise]";
const MOVE = "(move|go|advance) [rebel|figure|rebel figure]";
const GO = "(go|move) [rebel|figure|rebel figure] [directly|straight|clockwise] to";
const CELL = "[nearest|next] detention block";

function subject(role: Role | "rival", says: string, ...also: string[]): Vocabulary<Effect> {
  const meaning = (): Effect => ({ type: "for", role });
  return { [`for ${role}`]: { says: `For ${says}`, also: [says, ...also], leads: "subject", meaning } };
}

function when(condition: Condition, says: string, ...also: string[]): Vocabulary<Effect> {
  return {
    [`if ${condition}`]: { says, also, leads: "condition", meaning: () => ({ type: "if", condition }) },
  };
}

function plain(effect: Effect, says: string, ...also: string[]): Phrase<Effect> {
  return { says, also, meaning: () => effect };
}

function counted(
  most: number,
  meaning: (number: number) => Effect,
  says: string,
  ...also: string[]
): Phrase<Effect> {
  return { says, also, most, meaning: ({ number }) => meaning(number) };
}

function inRoom(
  type: Extract<Effect, { place: string }>["type"],
  says: string,
  ...also: string[]
): Phrase<Effect> {
  return { says, also, names: "room", meaning: ({ name }) => ({ type, place: name }) };
}

export const VOCABULARY: Vocabulary<Effect> = {
  "move N": counted(
    MOST_STEPS,
    (steps) => ({ type: "move", steps, optional: false }),
    "Move N space(s)",
    `${MOVE} ${FORWARD} N [extra|more] ${SPACES} ${FORWARD}`,
  ),
  "may move N": counted(
    MOST_STEPS,
    (steps) => ({ type: "move", steps, optional: true }),
    "You may move N space(s)",
    `(may|can) ${MOVE} ${FORWARD} N [extra|more] ${SPACES} ${FORWARD}`,
  ),
  "move back N": counted(
    MOST_STEPS,
    (steps) => ({ type: "move-back", steps }),
    "Move back N space(s)",
    `${MOVE} (back|backward(s)) N ${SPACES}`,
    `${MOVE} N ${SPACES} (back|backward(s))`,
  ),
  "go to NAME": inRoom("go", "Go to NAME", `(${GO}|return to|go back to|advance to) NAME`),
  "may go to any conduit": plain(
    { type: "jump", to: "conduit" },
    "You may go to any Garbage Conduit",
    `(may|can) ${GO} any [garbage] conduit [space|entrance]`,
  ),
  "may go to any tower": plain(
    { type: "jump", to: "tower" },
    "You may go to the foot of any Control Tower",
    `(may|can) ${GO} any [control] tower`,
  ),
  "escort to NAME": inRoom("escort", "Be escorted by the Pupil to NAME", "be escorted to NAME"),
  "roll again": plain(
    { type: "roll-again" },
    "Roll again",
    "(take|have) (another|an extra) turn",
    "(roll die|go|play) again",
    "take another roll",
  ),
  "miss N turn(s)": counted(
    6,
    (amount) => ({ type: "miss", amount }),
    "Miss N turn(s)",
    "(miss|lose|skip) [next] N turn(s)",
    "(miss|lose|skip) [next] turn",
  ),
  "draw N card(s)": counted(
    MOST_DRAWN,
    (amount) => ({ type: "draw", amount }),
    "Draw N Data Card(s)",
    `(draw|pick up) N [extra|more] ${CARDS} [from deck]`,
    `draw (another|top) ${CARDS} [(from|of) [data] deck]`,
    `take N ${CARDS} [from deck]`,
  ),
  "find a key": plain(
    { type: "find-key" },
    "Search the deck for a key that you need",
    "search [data] deck for a (key|[color|colour] key code) [card]",
  ),
  "take a card": plain(
    { type: "take", keysOnly: false },
    "Take a Data Card from any player",
    `(take|steal) a ${CARDS} from (any|another|any other) ${PLAYER}`,
    `(take|steal) a ${CARDS}`,
  ),
  "take a key": plain(
    { type: "take", keysOnly: true },
    "Take a key from any player",
    `(take|steal) a (key|[color|colour] key code) [card] from (any|another|any other) ${PLAYER}`,
  ),
  "discard a card": plain(
    { type: "discard" },
    "Give up a Data Card of your choice",
    `(discard|lose|give up) a [of] ${CARDS}`,
    `(return|put) a [of] ${CARDS} (to|at|on) [bottom of] deck`,
  ),
  "return spare keys": plain({ type: "return-keys" }, "Return your spare keys to the deck"),
  "gain N dark point(s)": counted(
    20,
    (amount) => ({ type: "dark", amount }),
    "Gain N dark side point(s)",
    `(add|gain|take|score|receive|get) N ${POINTS} [(to|on) ${INDICATOR}]`,
    `N ${POINTS}`,
  ),
  "lose N dark point(s)": counted(
    20,
    (amount) => ({ type: "dark", amount: -amount }),
    "Lose N dark side point(s)",
    `(lose|subtract|deduct|remove) N ${POINTS} [(from|on) ${INDICATOR}]`,
    `N ${POINTS}`,
  ),
  "plug in droid": plain(
    { type: "plug" },
    "Plug your Droid in",
    `plug in ${DROID}`,
    `(plug|move) ${DROID} (into|in to) (next|nearest) [free|available] [data] terminal`,
    `plug ${DROID} into a [data] terminal`,
  ),
  "unplug droid": plain(
    { type: "unplug" },
    "Unplug your Droid",
    `unplug ${DROID}`,
    `${DROID} (is|becomes) unplugged`,
  ),
  "send droid to repair": plain(
    { type: "repair" },
    "Send your Droid to the Droid Repair Center",
    `(send|move|return) ${DROID} [back] to [droid] repair (center|centre)`,
    `${DROID} (goes|is sent) [back] to [droid] repair (center|centre)`,
  ),
  escape: plain(
    { type: "escape" },
    "Escape from the Detention Block",
    "[use force to] (leave|get out of|escape [from]) (detention|[a|any] detention block)",
    "detention block escape",
  ),
  "be detained": plain({ type: "detain" }, "You are detained", `(${GO}|to) ${CELL}`),
  "advance trooper N": counted(
    MOST_STEPS,
    (steps) => ({ type: "advance-trooper", steps }),
    "Move the Stormtrooper N space(s)",
    `(move|advance) ${TROOPER} ${FORWARD} N ${SPACES} ${FORWARD}`,
    `${TROOPER} (moves|advances|marches) ${FORWARD} N ${SPACES} ${FORWARD}`,
  ),
  "send trooper to NAME": inRoom(
    "send-trooper",
    "Send the Stormtrooper to NAME",
    `(send|move) ${TROOPER} [directly|straight] to NAME`,
    `${TROOPER} (goes|moves) to NAME`,
  ),
  "search NAME": inRoom("search", "The Stormtrooper searches NAME", `send ${TROOPER} to search NAME`),
  "search NAME next round": inRoom("raid", "The Stormtrooper will search NAME next round"),
  rotate: plain(
    { type: "rotate" },
    "Rotate the Inner Levels",
    "(rotate|turn) (inner level(s)|[reactor] core) [a stage]",
    "change [internal] security codes",
  ),
  ...subject("holder", "whoever holds the die", `${PLAYER} (with|holding|who last touched) die`),
  ...subject("pupil", "the Pupil"),
  ...subject(
    "leader",
    "the Rebel with the most explosives planted",
    "leader",
    `leading ${PLAYER}`,
    `${PLAYER} in lead`,
  ),
  ...subject("straggler", "the Rebel with the fewest explosives planted", `${PLAYER} in last place`),
  ...subject("richest", "the Rebel with the most Data Cards", `${PLAYER} with most ${CARDS}`),
  ...subject("poorest", "the Rebel with the fewest Data Cards", `${PLAYER} with ${FEWEST} ${CARDS}`),
  ...subject("darkest", "the Rebel with the most dark side points", `${PLAYER} with most ${POINTS}`),
  ...subject("lightest", "the Rebel with the fewest dark side points", `${PLAYER} with ${FEWEST} ${POINTS}`),
  ...subject(
    "rival",
    "another Rebel of your choice",
    `(a|any|another) ${PLAYER} of your choice`,
    `choose (a|another) ${PLAYER} to`,
    `send (a|any|another|any other) ${PLAYER}`,
  ),
  ...subject("rivals", "every other Rebel", "((each|every) other (rebel|player)|all other (rebels|players))"),
  ...subject("rebels", "every Rebel", "(each rebel|all rebels)"),
  ...subject("everyone", "every player", "(each player|all players|everyone|everybody)"),
  ...when("sealed", "If the Inner Level is sealed", "if inner level is (closed|not open)"),
  ...when("open", "If the Inner Level is open"),
  ...when("plugged", "If your Droid is plugged in", `if ${DROID} is plugged (in|into a [data] terminal)`),
  ...when("unplugged", "If your Droid is not plugged in", `if ${DROID} is unplugged`),
  ...when("detained", "If you are detained", "if [are] in [a] detention block"),
  ...when("free", "If you are not detained"),
};

/** The reader adds the card's text. */
export const CARD_VOCABULARY: Vocabulary<Effect> = {
  ...VOCABULARY,
  ...carriedOut({ type: "manual", text: "" }),
};

/** A cell of effects, bounded so that no card can hold up a table. */
export function effects(vocabulary: Vocabulary<Effect>, names: Names): z.ZodType<Effect[]> {
  return phrases(vocabulary, names)
    .refine((list) => list.length <= MOST_PHRASES, `Write at most ${MOST_PHRASES} phrases.`)
    .refine((list) => list.filter(({ type }) => type === "for").length <= 2, 'Write "for" at most twice.')
    .refine(
      (list) => list.every((effect) => !("steps" in effect) || effect.steps <= MOST_STEPS),
      `A move can be at most ${MOST_STEPS} steps.`,
    )
    .refine(
      (list) => list.every((effect) => effect.type !== "draw" || effect.amount <= MOST_DRAWN),
      `A draw can be at most ${MOST_DRAWN} cards.`,
    )
    .default([]);
}
