import {
  type Cells,
  choicesOf,
  type EffectField,
  type Field,
  type SheetForm,
} from "../../../../engine/sheet-forms.ts";
import { capitalised } from "../../../../engine/words.ts";
import type { TapeEditor } from "../../../../widgets/editor/editor.ts";
import { FILES, KEY_COLUMNS, ROOM_COLUMNS } from "../../edition/checks.ts";
import { isOrder } from "../../edition/own-tape.ts";
import { CARD_VOCABULARY, VOCABULARY } from "../../edition/phrases.ts";
import { headingFor } from "../../../../editions/sheet.ts";
import { OUTER_EXPLOSIVES, WILD } from "../../rules/pieces.ts";
import { ROLES } from "../../rules/vocabulary.ts";
import { CLIP_WINDOW, CUE_KINDS, type CueKind } from "../../tape/cue.ts";
import { CARD_KINDS, CUE_NAMES, LINE_USES, SHEETS } from "../../text/box.ts";
import { GALLERY } from "../../text/screen.ts";

const NAME: Field = { control: "text", heading: "name", label: SHEETS.name };
const COUNT: Field = { control: "number", heading: "count", label: SHEETS.count, least: 1, start: "1" };
const DECK = { add: SHEETS.addCard, isDeck: true, countHeading: "count", hasPictures: true };
const ORDER: Field = { control: "effect", heading: "effect", label: SHEETS.does, vocabulary: VOCABULARY };
const KIND = { control: "choice", heading: "kind", label: SHEETS.kind } as const;
const WHO = {
  control: "choice",
  label: SHEETS.who,
  choices: ROLES.map((id) => ({ id, label: capitalised(VOCABULARY[`for ${id}`]?.also?.[0] ?? id) })),
  none: SHEETS.holder,
} as const;

const ofKind = (...values: string[]): Field["when"] => ({ heading: "kind", values });

/** `half` is "", or the start of the headings of a card's half, such as "inner ". */
function halfField(half: string, label: string): EffectField {
  const words = { heading: `${half}text`, isPrinted: true };
  return { control: "effect", heading: `${half}effect`, label, vocabulary: CARD_VOCABULARY, words };
}

function impliedByKind({ kind, mark }: Cells): Cells {
  if (kind === "escape") return { ...SHEETS.escapeCard, effect: "escape" };
  if (kind !== "key" || !mark) return {};
  return { name: SHEETS.keyName(mark), text: mark === WILD ? SHEETS.wildKeyText : SHEETS.keyText(mark) };
}

const isPlayed = ofKind("event", "memory", "escape");

export const sheets: SheetForm[] = [
  {
    ...DECK,
    file: FILES.data,
    title: GALLERY.dataCards,
    fields: [
      { ...KIND, choices: choicesOf(CARD_KINDS), start: "event" },
      { control: "choice", heading: "mark", label: SHEETS.colour, when: ofKind("key"), choices: "key" },
      { control: "choice", heading: "mark", label: SHEETS.symbol, when: ofKind("memory"), choices: "symbol" },
      { control: "text", heading: "text", label: SHEETS.says, when: ofKind("key") },
      { ...halfField("", SHEETS.says), when: isPlayed },
      { ...halfField("inner ", SHEETS.innerSays), when: isPlayed, offeredAs: SHEETS.addInner },
      COUNT,
      NAME,
    ],
    implied: impliedByKind,
  },
  {
    ...DECK,
    file: FILES.force,
    title: GALLERY.forceCards,
    fields: [halfField("light ", SHEETS.lightSays), halfField("dark ", SHEETS.darkSays), COUNT, NAME],
  },
  {
    file: FILES.missions,
    title: GALLERY.missions,
    add: SHEETS.addMission,
    isDeck: true,
    fields: [
      ...ROOM_COLUMNS.map((heading, index): Field => ({
        control: "choice",
        heading,
        label: SHEETS.explosive(index + 1),
        choices: index < OUTER_EXPLOSIVES ? "control" : "site",
      })),
      ...KEY_COLUMNS.map((key, index): Field => ({
        control: "choice",
        heading: headingFor(key),
        label: SHEETS.key(index + 1),
        choices: "colour",
      })),
      NAME,
    ],
  },
  {
    file: FILES.tape,
    title: SHEETS.lines,
    add: SHEETS.addLine,
    isDeck: false,
    fields: [
      { ...KIND, choices: choicesOf(CUE_NAMES), start: "standing" },
      { control: "text", heading: "text", label: SHEETS.spoken },
      { ...WHO, heading: "who" },
      ORDER,
      { control: "choice", heading: "use", label: SHEETS.use, choices: choicesOf(LINE_USES), start: "both" },
    ],
  },
];

/** What each button marks besides its kind, in the order in which a tape first needs them. */
const MARKED: [CueKind, string?][] = [
  ["start"],
  ["standing"],
  ["address"],
  ["patrol", "advance trooper 3"],
  ["search", "search some-control"],
  ["rotate", "rotate"],
  ["dark", "gain 1 dark point"],
  ["escape"],
  ["pupil"],
  ["alarm"],
  ["destruction"],
];

export const tape: TapeEditor = {
  form: {
    file: FILES.ownTape,
    title: SHEETS.marks,
    add: SHEETS.addMark,
    isDeck: false,
    fields: [
      { ...KIND, choices: choicesOf(CUE_NAMES), none: SHEETS.onlyCaption },
      {
        control: "choice",
        heading: "detail",
        label: SHEETS.symbol,
        when: ofKind("memory"),
        choices: "symbol",
        none: SHEETS.anySymbol,
      },
      { ...WHO, heading: "detail", when: ofKind(...CUE_KINDS.filter((kind) => kind !== "memory")) },
      ORDER,
      { control: "text", heading: "text", label: SHEETS.caption },
      { control: "number", heading: "seconds", label: SHEETS.seconds, least: 1 },
    ],
  },
  isOrder,
  buttons: ({ symbol = [] }) => [
    ...MARKED.map(([kind, effect = ""]) => ({ label: CUE_NAMES[kind], cells: { kind, effect } })),
    ...symbol.map(({ id, label }) => ({
      label,
      cells: { kind: "memory", detail: id, seconds: String(CLIP_WINDOW / 1000) },
    })),
  ],
};
