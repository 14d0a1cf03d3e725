// What an owner reads while entering their box.
import type { Named } from "../../../engine/vocabulary.ts";
import { capitalised } from "../../../engine/words.ts";
import type { DataCard, RoomKind, SpaceKind } from "../rules/pieces.ts";
import type { CueKind, TapeLine } from "../tape/cue.ts";

export const ROOMS_BY_CHANCE: Named[] = [
  { id: "some-control", label: "a Control Center picked by chance" },
  { id: "some-site", label: "a Power Conduit picked by chance" },
  { id: "some-block", label: "a Detention Block picked by chance" },
  { id: "some-room", label: "an outer room picked by chance" },
];

export const SHEETS = {
  addCard: "Add a card",
  addMission: "Add a mission",
  addLine: "Add a line",
  addMark: "Add a mark",
  lines: "Lines of the tape",
  marks: "Marks",
  kind: "Kind",
  colour: "Colour",
  symbol: "Symbol",
  anySymbol: "Any symbol",
  says: "What the card says",
  innerSays: "What its Inner Level half says",
  addInner: "Add an Inner Level half",
  lightSays: "The light side",
  darkSays: "The dark side",
  count: "Copies",
  name: "Name, if it has one",
  explosive: (number: number) => `Explosive ${number}`,
  key: (number: number) => `Key ${number}`,
  spoken: "What Lord Vader says",
  caption: "Caption",
  onlyCaption: "Only a caption",
  does: "What it does",
  who: "About whom",
  holder: "Whoever holds the die",
  use: "Where it is used",
  seconds: "Seconds on screen",
  keyName: (mark: string) => `${capitalised(mark)} Key`,
  keyText: (mark: string) => `Opens a tower that shows ${mark}. Counts as ${mark} at a gantry.`,
  wildKeyText: "Opens any tower. Counts as one colour at a gantry.",
  escapeCard: { name: "Detention Block Escape", text: "Play it while detained, and you are free." },
};

export const CARD_KINDS: Record<DataCard["kind"], string> = {
  event: "Plays at once",
  memory: "Memory Bank",
  key: "Color Key Code",
  escape: "Detention Block Escape",
};

export const LINE_USES: Record<TapeLine["use"], string> = {
  both: "At a table and in Tape only",
  screen: "At a table",
  box: "In Tape only",
};

export const CUE_NAMES: Record<CueKind, string> = {
  intro: "Introduction",
  start: "Start",
  address: "Vader speaks to you",
  standing: "Order",
  patrol: "Stormtrooper moves",
  search: "Search",
  raid: "Search next round",
  codes: "Codes change",
  rotate: "Rotate",
  "pupil-rotate": "The Pupil rotates",
  escape: "Escape",
  memory: "Memory Bank",
  dark: "Dark side points",
  pupil: "Pupil is called",
  escort: "Escort",
  alarm: "Inner Level opens",
  confusion: "Confusion",
  countdown: "Countdown",
  destruction: "Planet destroyed",
};

export const SPACE_KINDS: Record<SpaceKind, string> = {
  data: "Data",
  force: "Force",
  conduit: "Conduit",
  blank: "Blank",
};

export const ROOM_KINDS: Record<RoomKind, string> = {
  control: "Control Center",
  site: "Power Conduit",
  detention: "Detention Block",
  docking: "Docking Bay",
  repair: "Droid Repair",
  barracks: "Stormtrooper's room",
};

export const BOARD_EDITOR = {
  levels: { outer: "The Outer Level, clockwise", inner: "The Inner Level, clockwise" },
  spaces: "Spaces",
  putSpace: (kind: string) => `A ${kind} space`,
  putDoor: (room: string) => `The door of ${room}`,
  terminal: (number: number) => `Terminal ${number}`,
  arrow: (number: number) => `Arrow ${number}`,
  tower: (index: number) => `Tower ${String.fromCharCode("A".charCodeAt(0) + index)}`,
  rooms: "Rooms",
  room: (number: number) => `Room ${number}`,
  roomKind: "Kind",
  addRoom: "Add a room",
  die: "The die",
  face: "Face",
  faces: "Faces",
  trooper: "Trooper",
  marks: "Key colours and symbols",
  colour: (tower: string) => `Colour at ${tower}`,
  paint: "Paint",
  newColour: (number: number) => `colour-${number}`,
  symbol: (number: number) => `Symbol ${number}`,
  newSymbol: (number: number) => `symbol-${number}`,
  addSymbol: "Add a symbol",
  station: "The station",
  planet: "Planet",
  terminals: "Data Terminals",
  towers: "Control Towers",
  gantry: "Spaces on a gantry",
  darkest: "Most dark side points",
};

export const ENDINGS = {
  "reactor-destroyed": "A Rebel destroyed the Death Star",
  "planet-destroyed": "The tape ran out",
};
