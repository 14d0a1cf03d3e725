// What a player reads on the site, which has no server behind it.
import type { ReactNode } from "react";
import { count } from "../../engine/words.ts";

export const thisDevice = "This device";
export const offlineTitle = "Offline";
export const OFFLINE_STATES = {
  fetching: "Fetching the games, so that they play with no connection…",
  ready: "Ready to play offline. Your browser's menu can add Gamenight to the home screen.",
  "update-waiting":
    "A new version is ready. It starts once every Gamenight tab is closed. Your games are kept.",
  failed: "The games could not be kept for offline play: the connection broke, or the storage is full.",
  unsupported: "This browser cannot keep the games for offline play here. That needs an https address.",
};
export const aboutVoice =
  "Vader's voice is a further 4 MB. It is kept once you have played his game with sound.";
export const keepVoice = "Keep for offline";
export const voiceKept = "Vader's voice is kept too.";
export const voiceNotKept = "The voice could not be kept: the connection broke, or the storage is full.";
export const updateNow = "Update now";
export const closeOtherTabs = "Close Gamenight's other tabs and windows first. One of them may be in a game.";

export const backupTitle = "Saved games";
export const aboutBackups = "Games are kept in this browser only, and go if its data is cleared.";
export const saveBackup = "Save a backup";
export const restoreBackup = "Restore a backup";
export const restoring = "Restoring…";
export const STORAGE_TROUBLES = {
  full: "This browser's storage is full, so moves are not being saved. You can play on, but closing or reloading this tab loses them. Delete an old game or free some space, and saving resumes by itself.",
  refused:
    "This browser will not let Gamenight save games. You can play on, but closing or reloading this tab loses the game.",
};
export const playOn = "Play on";
export const rulesDidNotLoad = "The games' rules did not load. Check the connection, and try again.";

export const friendsTitle = "Phones and friends online";
export const needsServer =
  "To play on several devices, one computer runs the Gamenight download. Gamenight's README says how to get it.";
export const download = "the Gamenight download";
export const oneDeviceTitle = "Everyone on this device";
export const aboutOneDevice = "Add each player to a seat, and pass the device round.";
export const aboutSecondWindow = "With a TV plugged in, drag a second window onto it as the shared screen.";
export const openSharedScreen = "Open the shared screen";
export const thisBrowserOnly =
  "Here a link works only in another window of this browser, which you can drag onto a TV.";
export const openInWindow = "Open in a new window";

export function needsServerAt(link: ReactNode): ReactNode {
  return <>To play on several devices, one computer runs {link}.</>;
}

export function leftOutOfBackup(games: number): string {
  return `The backup leaves out ${count(games, "damaged game")}.`;
}

export function restored(games: number, skipped: number, boxes: number): string {
  const what =
    boxes === 0 ? count(games, "game") : `${count(games, "game")} and ${count(boxes, "box", "boxes")}`;
  if (skipped === 0) return `Restored ${what}.`;
  return `Restored ${what}, and left alone ${count(skipped, "game")} played on here since.`;
}
