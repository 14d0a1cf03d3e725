import { z } from "zod";
import { pictureOf } from "../../../editions/format-2.ts";
import { manifestOf } from "../../../editions/manifest.ts";
import { EditionReader } from "../../../editions/reader.ts";
import { keyword, oneWord, optionalColumn, wholeNumber } from "../../../editions/sheet.ts";
import type { EditionFiles } from "../../../engine/game.ts";
import { boardProblems } from "./board-checks.ts";
import { dataCardProblems, FILES, forceCardProblems, missionProblems, tapeFileProblems } from "./checks.ts";
import { cueSheetProblems, isOrder, tapeFrom, videoStartOf, writtenCue } from "./own-tape.ts";
import { namesIn } from "./names.ts";
import { CARD_VOCABULARY, effects, VOCABULARY } from "./phrases.ts";
import { DATA_CARD_KINDS, type DataCard, type ForceCard, type Half } from "../rules/pieces.ts";
import type { DeathStar } from "../rules/state.ts";
import { type Effect, ROLES } from "../rules/vocabulary.ts";
import { CUE_KINDS, LINE_USES, type TapeLine } from "../tape/cue.ts";

const title = z.string().min(1).max(40);
const sentence = z.string().max(200);
const word = oneWord(30);
const MOST_SPACES = 72;
const spaceNumber = wholeNumber(1, MOST_SPACES);
const count = wholeNumber(1, 30);

export const manifest = manifestOf("death-star").extend({
  planet: title,
  die: z
    .array(z.union([wholeNumber(1, 12), keyword(["trooper"])], 'Write a number from 1 to 12, or "trooper".'))
    .min(2)
    .max(20),
  darkest: wholeNumber(1, 99),
  colours: z
    .array(
      z.strictObject({
        name: word,
        paint: z.string().regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour in quotes, such as "#ff5544".'),
      }),
    )
    .min(2)
    .max(6),
  symbols: z.array(word).min(1).max(8),
  outer: z
    .array(keyword(["blank", "data", "force", "conduit"]))
    .min(12)
    .max(MOST_SPACES),
  inner: z
    .array(keyword(["blank", "data", "force"]))
    .min(6)
    .max(36),
  rooms: z
    .array(
      z.strictObject({
        id: word,
        name: title,
        kind: keyword(["docking", "repair", "barracks", "detention", "control", "site"]),
        door: spaceNumber,
      }),
    )
    .max(36),
  terminals: z
    .array(z.strictObject({ door: spaceNumber, arrow: spaceNumber }))
    .min(1)
    .max(12),
  towers: z
    .array(z.strictObject({ outer: spaceNumber, inner: spaceNumber }))
    .min(2)
    .max(6),
  gantryLength: wholeNumber(1, 6),
});

const mission = z.object({
  name: title,
  first: word,
  second: word,
  third: word,
  fourth: word,
  fifth: word,
  firstKey: word,
  secondKey: word,
});

/** Values that no other check leans on. A door that is off the board clashes with no other. */
const STAND_INS = {
  planet: "?",
  die: [1, "trooper"],
  darkest: 1,
  gantryLength: 1,
  "colours.paint": "#808080",
  "rooms.name": "?",
  "rooms.door": MOST_SPACES,
  "terminals.door": MOST_SPACES,
  "terminals.arrow": MOST_SPACES,
  "towers.outer": MOST_SPACES,
  "towers.inner": MOST_SPACES,
};
const CARD_STAND_INS = { name: "?", count: "1" };

/** Gives a half that the players carry out its text. */
function halfOf(text: string, steps: Effect[]): Half {
  return { text, effects: steps.map((effect) => (effect.type === "manual" ? { ...effect, text } : effect)) };
}

type Pictured<Card> = Omit<Card, "picture"> & { picture: string | undefined };

function readDataCards(reader: EditionReader, effect: z.ZodType<Effect[]>): Pictured<DataCard>[] {
  const row = z.object({
    name: title,
    count,
    kind: keyword(DATA_CARD_KINDS),
    mark: word.optional(),
    text: sentence,
    effect,
    innerText: sentence.optional(),
    innerEffect: effect,
    picture: optionalColumn,
  });
  const standIns = {
    ...CARD_STAND_INS,
    mark: "none",
    text: "?",
    effect: "",
    innerText: "?",
    innerEffect: "",
  };
  return reader.sheet(FILES.data, row, standIns).map(({ name, count, kind, mark, picture, ...cells }) => ({
    name,
    count,
    kind,
    mark: mark ?? null,
    outer: halfOf(cells.text, cells.effect),
    inner:
      cells.innerText || cells.innerEffect.length > 0
        ? halfOf(cells.innerText ?? "", cells.innerEffect)
        : null,
    picture,
  }));
}

function readForceCards(reader: EditionReader, effect: z.ZodType<Effect[]>): Pictured<ForceCard>[] {
  const row = z.object({
    name: title,
    count,
    lightText: sentence,
    lightEffect: effect,
    darkText: sentence,
    darkEffect: effect,
    picture: optionalColumn,
  });
  const standIns = { ...CARD_STAND_INS, lightText: "?", lightEffect: "", darkText: "?", darkEffect: "" };
  return reader.sheet(FILES.force, row, standIns).map(({ name, count, picture, ...cells }) => ({
    name,
    count,
    light: halfOf(cells.lightText, cells.lightEffect),
    dark: halfOf(cells.darkText, cells.darkEffect),
    picture,
  }));
}

function readLines(reader: EditionReader, effect: z.ZodType<Effect[]>): TapeLine[] {
  const row = z.object({
    kind: keyword(CUE_KINDS),
    use: keyword(LINE_USES),
    who: keyword(ROLES).optional(),
    effect,
    text: sentence,
  });
  return reader
    .sheet(FILES.tape, row, { use: "both", who: "holder", text: "?" })
    .map(({ kind, use, who, effect, text }) => ({ kind, use, who: who ?? null, text, effects: effect }));
}

export function readEdition(files: EditionFiles): DeathStar["edition"] {
  const reader = new EditionReader(files);
  const names = namesIn(reader.settings);
  const [ofCard, ofOrder] = [effects(CARD_VOCABULARY, names), effects(VOCABULARY, names)];
  const missionRows = reader.sheet(FILES.missions, mission, { name: "?" });
  const [dataRows, forceRows] = [readDataCards(reader, ofCard), readForceCards(reader, ofCard)];
  const lines = readLines(reader, ofOrder);
  const cueSheet = reader.cues(FILES.ownTape, writtenCue(ofOrder), isOrder);
  const settings = reader.manifest(manifest, STAND_INS);
  const { format } = settings;
  const pieces = {
    ...settings,
    missions: missionRows.map((row) => ({
      name: row.name,
      rooms: [row.first, row.second, row.third, row.fourth, row.fifth],
      keys: [row.firstKey, row.secondKey],
    })),
    dataCards: dataRows.map(({ picture, ...card }) => ({ ...card, ...pictureOf(format, picture) })),
    forceCards: forceRows.map(({ picture, ...card }) => ({ ...card, ...pictureOf(format, picture) })),
    videoStart: cueSheet && videoStartOf(cueSheet),
  };
  reader.report(boardProblems(pieces));
  reader.report(missionProblems(pieces, reader.isWhole(FILES.data)));
  reader.report(dataCardProblems(pieces, format));
  reader.report(forceCardProblems(pieces, format));
  reader.report(tapeFileProblems(lines));
  if (cueSheet) reader.report(cueSheetProblems(pieces, cueSheet));
  return reader.finish({ pieces, lines, ownTape: cueSheet && tapeFrom(cueSheet) });
}
