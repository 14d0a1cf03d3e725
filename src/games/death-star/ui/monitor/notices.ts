import type { CueKind } from "../../tape/cue.ts";
import type { Notice } from "./Monitor.tsx";
import { MONITOR } from "../../text/screen.ts";

/** What flashes on the Special Information Bar while a line of each kind is spoken. */
export const FLASHES: Partial<Record<CueKind, Notice>> = {
  start: { tone: "good", text: MONITOR.start },
  escape: { tone: "good", text: MONITOR.escape, glyphs: ["escape"] },
  alarm: { tone: "alarm", text: MONITOR.alarm },
  countdown: { tone: "alarm", text: MONITOR.countdown },
  pupil: { tone: "alarm", text: MONITOR.pupil, glyphs: ["pupil"] },
};
