import { z } from "zod";
import { manifestOf } from "../../../editions/manifest.ts";
import { EditionReader } from "../../../editions/reader.ts";
import { keyword, oneWord, wholeNumber } from "../../../editions/sheet.ts";
import type { EditionFiles } from "../../../engine/game.ts";
import { boardProblems } from "./board-checks.ts";
import { dataCardProblems, FILES, forceCardProblems, missionProblems, tapeFileProblems } from "./checks.ts";
import { cueSheetProblems, tapeFrom, videoStartOf, writtenCue } from "./own-tape.ts";
import { effects } from "./phrases.ts";
import type { DeathStar } from "../rules/state.ts";
import { ROLES } from "../rules/vocabulary.ts";
import { CUE_KINDS } from "../tape/cue.ts";

const title = z.string().min(1).max(40);
const sentence = z.string().max(200);
const word = oneWord(30);
const spaceNumber = z.int().min(1).max(72);
const count = wholeNumber(1, 30);

export const manifest = manifestOf("death-star").extend({
  planet: title,
  die: z
    .array(
      z.union([z.int().min(1).max(12), z.literal("trooper")], 'Write a number from 1 to 12, or "trooper".'),
    )
    .min(2)
    .max(20),
  darkest: z.int().min(1).max(99),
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
    .max(72),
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
  gantryLength: z.int().min(1).max(6),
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

const dataCard = z.object({
  name: title,
  count,
  kind: keyword(["key", "escape", "memory", "event"]),
  mark: word.optional(),
  text: sentence,
  effect: effects,
  innerText: sentence.optional(),
  innerEffect: effects,
});

const forceCard = z.object({
  name: title,
  count,
  lightText: sentence,
  lightEffect: effects,
  darkText: sentence,
  darkEffect: effects,
});

const line = z.object({
  kind: keyword(CUE_KINDS),
  use: keyword(["screen", "box", "both"]),
  who: keyword(ROLES).optional(),
  effect: effects,
  text: sentence,
});

export function readEdition(files: EditionFiles): DeathStar["edition"] {
  const reader = new EditionReader(files);
  const missions = reader.sheet(FILES.missions, mission).map((row) => ({
    name: row.name,
    rooms: [row.first, row.second, row.third, row.fourth, row.fifth],
    keys: [row.firstKey, row.secondKey],
  }));
  const dataCards = reader.sheet(FILES.data, dataCard).map((row) => ({
    name: row.name,
    count: row.count,
    kind: row.kind,
    mark: row.mark ?? null,
    outer: { text: row.text, effects: row.effect },
    inner:
      row.innerText || row.innerEffect.length > 0
        ? { text: row.innerText ?? "", effects: row.innerEffect }
        : null,
  }));
  const forceCards = reader.sheet(FILES.force, forceCard).map((row) => ({
    name: row.name,
    count: row.count,
    light: { text: row.lightText, effects: row.lightEffect },
    dark: { text: row.darkText, effects: row.darkEffect },
  }));
  const lines = reader
    .sheet(FILES.tape, line)
    .map(({ kind, use, who, effect, text }) => ({ kind, use, who: who ?? null, text, effects: effect }));
  const cueSheet = reader.cues(FILES.ownTape, writtenCue);
  const videoStart = cueSheet && videoStartOf(cueSheet);
  const pieces = { ...reader.manifest(manifest), missions, dataCards, forceCards, videoStart };
  reader.report(boardProblems(pieces));
  reader.report(missionProblems(pieces, reader.isWhole(FILES.data)));
  reader.report(dataCardProblems(pieces));
  reader.report(forceCardProblems(pieces));
  reader.report(tapeFileProblems(pieces, lines));
  if (cueSheet) reader.report(cueSheetProblems(pieces, cueSheet));
  return reader.finish({ pieces, lines, ownTape: cueSheet && tapeFrom(cueSheet) });
}
