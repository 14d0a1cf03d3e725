// What a player reads on the page for their own box.
import { allOf, count } from "../../engine/words.ts";

export const heading = "Play your own box";
export const intro =
  "The rulebook prints the rules but not the pieces, so ours are a reconstruction. Type in the real ones, or your house's own, and play exactly those.";
export const ownTape = "Your own tape";
export const cueSheetStep = "The cue sheet";
export const cueSheetReady = "The cue sheet is ready. Players hear each cue only when its time comes.";
export const cueSheetHelp =
  "A WebVTT file says what happens in the video, and when. Its cues drive the rules.";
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
export const checking = "Checking…";
export const builtIn = "This is the built-in edition, until you choose files of your own.";
export const ready = "Ready to play.";
export const downloadStep = "Download";
export const downloadHelp =
  "The board and dice are a text file. Each deck is a sheet that any spreadsheet opens.";
export const download = "Download the built-in edition";
export const uploadStep = "Edit and upload";
export const uploadHelp =
  "Choose a zip, or only the files that you changed. You can also drop them on this page.";
export const yourFiles = "Your files";
export const chooseFiles = "Choose files";
export const playStep = "Play";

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
  return `Mend the ${count(amount, "problem")} below, and choose the files again.`;
}

export function readyWithBuiltIn(files: string[]): string {
  return `Ready to play, with the built-in ${allOf(files)}.`;
}

export function removeFile(file: string): string {
  return `Remove ${file}`;
}

export function tooLarge(file: string, limit: string): string {
  return `${file} is too large: the limit for an edition is ${limit}.`;
}
