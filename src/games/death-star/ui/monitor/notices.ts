import type { CueKind } from "../../tape/cue.ts";
import type { Notice } from "./Monitor.tsx";

/** What flashes on the Special Information Bar while a line of each kind is spoken. */
export const FLASHES: Partial<Record<CueKind, Notice>> = {
  start: { tone: "good", text: "Go! Go! Go!" },
  escape: { tone: "good", text: "Detention Block Escape", glyphs: ["escape"] },
  alarm: { tone: "alarm", text: "Inner Level open" },
  pupil: { tone: "alarm", text: "The Pupil is called", glyphs: ["pupil"] },
};
