// What a player reads on the page for their own box.
import type { PrintedCount } from "../../engine/game.ts";
import { count } from "../../engine/words.ts";

export const heading = "Play your own box";
export const intro =
  "The rulebook prints the rules but not the pieces, so ours are a reconstruction. Type in the real ones, or your house's own, and play exactly those.";
export const ownTape = "Your own tape";
export const cueSheetStep = "The cue sheet";
export const cueSheetReady = "The cue sheet is ready. Players hear each cue only when its time comes.";
export const cueSheetHelp =
  "It says what happens in the video, and when. Watch the video, and tap a button at each order.";
export const getExample = "Get an example";
export const chooseCueSheet = "Choose a cue sheet";
export const videoStep = "The video";
export const videoHelp = "It plays from this device, and is never uploaded.";
export const chooseVideo = "Choose the video";
export const screenStep = "The shared screen";
export const screenHelp =
  "Do this on the TV or laptop that everyone can see. Players then join from their phones.";
export const makeScreen = "Make this the shared screen";
export const preview = "Preview";
export const notDrawn = "This edition could not be drawn.";
export const builtIn = "This is the built-in edition, until you change something.";
export const ready = "Ready to play.";
export const downloadStep = "Download";
export const downloadHelp =
  "The board and dice are a text file. Each deck is a sheet that any spreadsheet opens.";
export const download = "Download the built-in edition";
export const uploadStep = "Edit and upload";
export const uploadHelp =
  "Choose a zip, which opens as a new box, or only the sheets that you changed, as CSV or .xlsx. You can also drop them on this page.";
export const yourFiles = "Your files";
export const chooseFiles = "Choose files";
export const playStep = "Play";
export const asFiles = "As files";
export const exportBox = "Export this box";
export const notUsed = "was not used.";
export const tryIt = "Try it";
export const tryItHelp = "Bots can play it a few hundred times first, and say what they find.";

export const myBoxes = "My boxes";
export const myBox = "My box";
export const openBox = "Open box";
export const whereKept =
  "Boxes are kept in this browser, as you type. Export one to move it or to keep a copy.";
export const notKept =
  "This browser is not keeping your changes: its storage is full or blocked. Export the box before you leave.";
export const startEmpty = "Start with empty decks";
export const startFromBuiltIn = "Start from the built-in edition";
export const deleteBox = "Delete this box";
export const inTheBox = "In the box";
export const boxName = "Its name";
export const isRealBox = "This is the real box";
export const isRealBoxHelp = "Otherwise it is marked as a reconstruction.";
export const boardAndDice = "Board and dice";
export const undo = "Undo";
export const backToBox = "Back to the box";

export const save = "Save";
export const saveAndNext = "Save and next";
export const saveAnyway = "This has a problem. Mend it, or press again to keep it for later.";
export const copy = "Copy";
export const change = "Change";
export const remove = "Remove";
export const asItWillLook = "As it will look";
export const typeAsPrinted = "Type it as it is printed";
export const readAs = "Plays as:";
export const whichIsMeant = "Which is meant?";
export const sayItOtherwise = "Keep the words, and choose what they do from the menu, or:";
export const onlyStory = "It is only story, or a reminder";
export const openMenu = "Choose from a menu";
export const closeMenu = "Close the menu";
export const addStep = "Add the step";
export const playersCarryOut = "The players carry it out";
export const gameCarriesOut = "Let the game carry it out";
export const carriedOutHelp = "The players carry it out. Everyone is shown its text, and bots pass it by.";

export const addPhoto = "Add a photo";
export const changePhoto = "Change the photo";
export const removePhoto = "Remove the photo";
export const cropPhoto = "Crop the photo";
export const cropArea = "The part to keep. Drag it, or use the arrow keys.";
export const cropShape = "Keep";
export const cropToPicture = "The card's picture";
export const cropToCard = "The whole card";
export const zoom = "Zoom";
export const usePhoto = "Use this photo";
export const photoUnreadable = "This browser cannot read that picture.";

export const markVideo = "Mark the video";
export const markHelp = "Play your video here, and tap a button whenever something happens in it.";
export const markButtons = "Mark this moment as";
export const timeline = "Timeline";
export const earlier = "Earlier";
export const later = "Later";
export const takeHourOff = "Take an hour off every time";
export const dropCueSheet = "Use our tape again";

export function title(game: string): string {
  return `Your own box: ${game}`;
}

export function videoChosen(file: string): string {
  return `${file} will play from this device.`;
}

export function problems(amount: number): string {
  return count(amount, "problem");
}

export function warnings(amount: number): string {
  return count(amount, "warning");
}

export function row(number: number): string {
  return `row ${number}`;
}

export function line(number: number): string {
  return `line ${number}`;
}

export function mendProblems(amount: number): string {
  return `Mend the ${count(amount, "problem")} first.`;
}

export function readyButLook(files: number): string {
  return `It can be played, but look at ${count(files, "file")} under ${uploadStep} first.`;
}

export function usedAs(file: string): string {
  return `is used as ${file}.`;
}

export function deleteQuestion(name: string): string {
  return `Delete ${name} for good?`;
}

export function outOf(actual: number, printed: number): string {
  return `${actual} of ${printed}`;
}

export function countAgainstBox({ what, actual, printed }: PrintedCount): string {
  return `${what}: ${actual} of the box's ${printed}.`;
}

export function mendIn(part: string): string {
  return `Open ${part}`;
}

export function savedRow(name = "It", counted = ""): string {
  return `${name} is saved. ${counted}`;
}

export function removeStep(words: string): string {
  return `Remove the step: ${words}`;
}

export function mendAsText(file: string): string {
  return `Mend ${file} here. It is checked when you leave the field.`;
}

/** "12:03.5". */
export function clock(milliseconds: number): string {
  const tenths = Math.round(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

export function markAt(milliseconds: number): string {
  return `The mark at ${clock(milliseconds)}`;
}

export function cueSheetHas(amount: number): string {
  return `The cue sheet has ${count(amount, "problem")}.`;
}

export function lateCues(amount: number, first: number, videoLength: number): string {
  return `The video ends at ${clock(videoLength)}, and ${count(amount, "cue comes", "cues come")} after that, from ${clock(first)} on.`;
}
