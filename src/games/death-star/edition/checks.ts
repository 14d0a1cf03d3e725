import { carriedOutProblems } from "../../../editions/format-2.ts";
import { valuesInColumn, duplicates, type ProblemPlace, unknownName } from "../../../editions/name-checks.ts";
import type { FoundProblem } from "../../../editions/problems.ts";
import { type DataCard, deckOf, OUTER_EXPLOSIVES, type Pieces, WILD } from "../rules/pieces.ts";
import { ANY_ROOM, type Effect } from "../rules/vocabulary.ts";
import { CUE_KINDS, type TapeLine } from "../tape/cue.ts";

export const FILES = {
  missions: "missions.csv",
  data: "data-cards.csv",
  force: "force-cards.csv",
  tape: "tape.csv",
  ownTape: "tape.vtt",
};

const MISSIONS = { least: 6, most: 24 };
const MOST_CARDS = 200;
const MOST_LINES = 1000;
export const ROOM_COLUMNS = ["first", "second", "third", "fourth", "fifth"];
export const KEY_COLUMNS = ["firstKey", "secondKey"];

type Problems = Generator<FoundProblem>;

/** Keys are only missed once every Data Card has been read. */
export function* missionProblems(
  { missions, rooms, colours, dataCards }: Pieces,
  isDeckWhole: boolean,
): Problems {
  const file = FILES.missions;
  if (missions.length < MISSIONS.least || missions.length > MISSIONS.most) {
    yield {
      file,
      message: `There are ${missions.length} missions.`,
      suggestion: `Write ${MISSIONS.least} to ${MISSIONS.most}.`,
    };
  }
  const colourNames = colours.map(({ name }) => name);
  for (const [index, mission] of missions.entries()) {
    const sites = mission.rooms.map((value, n) => ({
      value,
      spot: { file, index, column: ROOM_COLUMNS[n] },
    }));
    const keys = mission.keys.map((value, n) => ({ value, spot: { file, index, column: KEY_COLUMNS[n] } }));
    for (const [explosive, { value, spot }] of sites.entries()) {
      const kind = explosive < OUTER_EXPLOSIVES ? "control" : "site";
      const ids = rooms.filter((room) => room.kind === kind).map(({ id }) => id);
      yield* unknownName(`${kind} room`, value, ids, spot);
    }
    for (const { value, spot } of keys) {
      yield* unknownName("colour", value, colourNames, spot);
      const isGiven = dataCards.some(({ kind, mark }) => kind === "key" && mark === value);
      if (isGiven || !isDeckWhole || !colourNames.includes(value)) continue;
      const suggestion = `Add a card of kind "key" and mark "${value}" to ${FILES.data}.`;
      yield { ...spot, message: `No Data Card is a ${value} key.`, suggestion };
    }
    yield* duplicates("The room", sites);
    yield* duplicates("The key", keys);
  }
}

function* deckProblems(file: string, cards: { name: string; count: number }[]): Problems {
  const { length } = deckOf(cards);
  if (length === 0 || length > MOST_CARDS) {
    yield {
      file,
      column: "count",
      message: `The deck has ${length} cards.`,
      suggestion: `It needs 1 to ${MOST_CARDS}.`,
    };
  }
  yield* duplicates(
    "The name",
    valuesInColumn(
      file,
      "name",
      cards.map(({ name }) => name),
    ),
  );
}

function* halfProblems(
  format: number,
  kind: DataCard["kind"],
  effects: Effect[],
  spot: ProblemPlace,
): Problems {
  if (kind === "key" && effects.length > 0) {
    yield { ...spot, message: "A key is never played, so it has no effect.", suggestion: "Empty the cell." };
  }
  if (kind === "event" && effects.some(({ type }) => type === "draw")) {
    const message = "A card that plays at once cannot draw, as it could draw itself for ever.";
    yield { ...spot, message, suggestion: 'Make its kind "memory", or write "find a key".' };
  }
  yield* carriedOutProblems(effects, format, spot);
}

export function* dataCardProblems(pieces: Pieces, format: number): Problems {
  const file = FILES.data;
  const colours = [...pieces.colours.map(({ name }) => name), WILD];
  yield* deckProblems(file, pieces.dataCards);
  for (const [index, { kind, mark, outer, inner }] of pieces.dataCards.entries()) {
    if (kind === "key") yield* unknownName("colour", mark ?? "", colours, { file, index, column: "mark" });
    if (kind === "memory")
      yield* unknownName("symbol", mark ?? "", pieces.symbols, { file, index, column: "mark" });
    if (kind === "escape" && !outer.effects.some(({ type }) => type === "escape")) {
      yield {
        file,
        index,
        column: "effect",
        message: "This escape card frees nobody.",
        suggestion: 'Add the phrase "escape".',
      };
    }
    yield* halfProblems(format, kind, outer.effects, { file, index, column: "effect" });
    yield* halfProblems(format, kind, inner?.effects ?? [], { file, index, column: "innerEffect" });
  }
}

export function* forceCardProblems(pieces: Pieces, format: number): Problems {
  const file = FILES.force;
  yield* deckProblems(file, pieces.forceCards);
  for (const [index, { light, dark }] of pieces.forceCards.entries()) {
    yield* carriedOutProblems(light.effects, format, { file, index, column: "lightEffect" });
    yield* carriedOutProblems(dark.effects, format, { file, index, column: "darkEffect" });
  }
}

/** Of a line in `tape.csv`, or of a cue in a cue sheet. */
export function* lineProblems({ kind, text, effects }: Omit<TapeLine, "use">, spot: ProblemPlace): Problems {
  const picks = effects.filter((effect) => "place" in effect && ANY_ROOM.has(effect.place)).length;
  if (text.split("{room}").length - 1 > picks) {
    const suggestion = 'Give each {room} a "some-" room in the effect, or write the name out.';
    yield { ...spot, column: "text", message: "A {room} stands for no room.", suggestion };
  }
  if (kind === "intro" && effects.length > 0) {
    const message = "An introduction can be skipped, so it has no effect.";
    yield { ...spot, column: "effect", message, suggestion: "Give the order after the start." };
  }
}

export function* tapeFileProblems(lines: TapeLine[]): Problems {
  const file = FILES.tape;
  if (lines.length > MOST_LINES) {
    yield { file, message: `There are ${lines.length} lines.`, suggestion: `Write at most ${MOST_LINES}.` };
  }
  for (const kind of CUE_KINDS) {
    if (lines.some((line) => line.kind === kind && line.use !== "box")) continue;
    const suggestion = 'Add one whose use is "screen" or "both".';
    yield { file, column: "kind", message: `The tape needs a line of kind "${kind}".`, suggestion };
  }
  for (const [index, line] of lines.entries()) yield* lineProblems(line, { file, index });
}
