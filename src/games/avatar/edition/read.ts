import { z } from "zod";
import {
  valuesAtPath,
  valuesInColumn,
  duplicates,
  type ProblemPlace,
  unknownName,
} from "../../../editions/name-checks.ts";
import { carriedOutProblems, pictureOf } from "../../../editions/format-2.ts";
import { MANIFEST, manifestOf } from "../../../editions/manifest.ts";
import { phrases } from "../../../editions/phrases.ts";
import type { FoundProblem } from "../../../editions/problems.ts";
import { EditionReader } from "../../../editions/reader.ts";
import { oneWord, optionalColumn, wholeNumber } from "../../../editions/sheet.ts";
import type { EditionFiles } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import {
  type Effect,
  type Pieces,
  type Requirement,
  STARTING_CARDS,
  territoryDeck,
} from "../rules/pieces.ts";
import { cardProblems, challengeProblems, unmetByDeck } from "./checks.ts";
import { namesIn } from "./names.ts";
import { EFFECTS, REQUIREMENTS } from "./phrases.ts";

export const CARDS = "territory-cards.csv";
export const CHALLENGES = "avatar-cards.csv";
const TERRITORIES = 4;
const DECK = { least: TERRITORIES * STARTING_CARDS, most: 200 };
const MOST_CHALLENGES = 40;

const name = z.string().trim().min(1).max(28, "Write at most 28 characters.");
const id = oneWord(16);

const territory = z.strictObject({
  id,
  name,
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour in quotes, such as "#c08bff".'),
  spaces: z.array(name).min(1).max(6),
});

export const manifestSchema = manifestOf("avatar").extend({
  territories: z.array(territory).length(TERRITORIES, "List four territories, one for each pawn."),
  invasionDie: z.array(name).min(TERRITORIES).max(24),
  powers: z.array(id).length(3, "List three Power symbols, as the rulebook has."),
  battleDie: z.array(id).min(2).max(12),
});

/** Values that no other check leans on. */
const STAND_INS = { "territories.colour": "#808080", "territories.name": "?" };

type Manifest = z.output<typeof manifestSchema>;

/** Where a name stands among those of its kind. One that is not there is reported. */
type LookUp = (what: string, given: string, known: string[], location: ProblemPlace) => number;

function* boardProblems({ territories, invasionDie, powers, battleDie }: Manifest): Generator<FoundProblem> {
  const spaces = territories.flatMap((each, n) =>
    valuesAtPath(MANIFEST, `territories.${n}.spaces.*`, each.spaces),
  );
  yield* duplicates("The name", [{ value: "Hometree" }, ...spaces]);
  yield* duplicates("The id", [
    { value: "territory" },
    ...valuesAtPath(
      MANIFEST,
      "territories.*.id",
      territories.map((each) => each.id),
    ),
  ]);
  yield* duplicates("The name", [
    { value: "explosion" },
    { value: "rda" },
    ...valuesAtPath(MANIFEST, "powers.*", powers),
  ]);
  const faces = invasionDie.map((face) => face.toLowerCase());
  for (const each of territories) {
    if (each.spaces.some((space) => faces.includes(space.toLowerCase()))) continue;
    const message = `No face is in ${each.name}, so its pawn could never start.`;
    yield {
      file: MANIFEST,
      column: "invasionDie",
      message,
      suggestion: `Add one, such as ${each.spaces[0]}.`,
    };
  }
  if (!battleDie.includes("explosion")) {
    const message = "A player without Powers could never win a battle.";
    yield { file: MANIFEST, column: "battleDie", message, suggestion: "Give it at least one explosion." };
  }
}

function readBoard(manifest: Manifest, lookUp: LookUp): Omit<Pieces, "cards" | "challenges"> {
  const { territories, powers } = manifest;
  const spaces = territories.flatMap((each, territory) => each.spaces.map((name) => ({ name, territory })));
  const spaceNames = spaces.map((space) => space.name);
  const faces = [...powers, "explosion", "rda"];
  return {
    name: manifest.name,
    reconstructed: manifest.reconstructed,
    territories: territories.map(({ name, colour }) => ({ name, colour })),
    spaces,
    invasionDie: manifest.invasionDie.map((face, n) =>
      lookUp("space", face, spaceNames, { file: MANIFEST, column: `invasionDie.${n}` }),
    ),
    powers,
    battleDie: manifest.battleDie.map((face, n) =>
      face === "explosion" || face === "rda"
        ? face
        : lookUp("symbol", face, faces, { file: MANIFEST, column: `battleDie.${n}` }),
    ),
  };
}

function* deckProblems(pieces: Pieces, isDeckWhole: boolean): Generator<FoundProblem> {
  const { cards, challenges } = pieces;
  const decks = [
    { file: CARDS, size: territoryDeck(pieces).length, ...DECK },
    { file: CHALLENGES, size: challenges.length, least: 1, most: MOST_CHALLENGES },
  ];
  for (const { file, size, least, most } of decks) {
    if (size >= least && size <= most) continue;
    yield {
      file,
      message: `The deck has ${count(size, "card")}.`,
      suggestion: `It needs ${least} to ${most}.`,
    };
  }
  yield* duplicates(
    "The name",
    valuesInColumn(
      CARDS,
      "name",
      cards.map((card) => card.name),
    ),
  );
  for (const [index, card] of cards.entries()) {
    for (const problem of cardProblems(card)) yield { file: CARDS, index, column: "effect", ...problem };
  }
  for (const [index, card] of challenges.entries()) {
    const problems = [...challengeProblems(pieces, card), ...(isDeckWhole ? unmetByDeck(pieces, card) : [])];
    for (const problem of problems) yield { file: CHALLENGES, index, column: "requirement", ...problem };
  }
}

/** Gives a card that the players carry out its text. */
function withText<Step extends Effect | Requirement>(steps: Step[], text = ""): Step[] {
  return steps.map((step) => (step.type === "manual" ? { ...step, text } : step));
}

export function readEdition(files: EditionFiles): Pieces {
  const reader = new EditionReader(files);
  const names = namesIn(reader.settings);
  const extras = { text: optionalColumn, picture: optionalColumn };
  const cardRows = reader.sheet(
    CARDS,
    z.object({
      name,
      copies: wholeNumber(1, 40),
      cost: wholeNumber(0, 9),
      effect: phrases(EFFECTS, names),
      ...extras,
    }),
    { name: "?", copies: "1", cost: "9", effect: "battle" },
  );
  const challengeRows = reader.sheet(
    CHALLENGES,
    z.object({ name, requirement: phrases(REQUIREMENTS, names), ...extras }),
    { name: "?" },
  );
  const manifest = reader.manifest(manifestSchema, STAND_INS);
  const { format } = manifest;
  const lookUp: LookUp = (what, given, known, location) => {
    reader.report(unknownName(what, given, known, location));
    return known.findIndex((each) => each.toLowerCase() === given.toLowerCase());
  };

  const pieces: Pieces = {
    ...readBoard(manifest, lookUp),
    cards: cardRows.map(({ effect, text, picture, ...card }) => ({
      ...card,
      effects: withText(effect, text),
      ...pictureOf(format, picture),
    })),
    challenges: challengeRows.map(({ name, requirement, text, picture }) => ({
      name,
      requirements: withText(requirement, text),
      ...pictureOf(format, picture),
    })),
  };
  reader.report(boardProblems(manifest));
  reader.report(deckProblems(pieces, reader.isWhole(CARDS)));
  for (const [index, { effects }] of pieces.cards.entries())
    reader.report(carriedOutProblems(effects, format, { file: CARDS, index, column: "effect" }));
  for (const [index, { requirements }] of pieces.challenges.entries())
    reader.report(
      carriedOutProblems(requirements, format, { file: CHALLENGES, index, column: "requirement" }),
    );
  return reader.finish(pieces);
}
