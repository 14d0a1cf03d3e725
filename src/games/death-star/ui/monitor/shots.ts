import { at } from "../../../../engine/lists.ts";
import { type CueKind, speakingTime } from "../../tape/cue.ts";
import type { Topic } from "../../text/vader/remarks.ts";
import type { Line } from "../../vader/script.ts";

export type Pose = "folded" | "point" | "warn" | "fist" | "offer" | "triumph" | "despair" | "away";
export type Framing = "wide" | "medium" | "close" | "tilted" | "eyes";

export interface Shot {
  pose: Pose;
  framing: Framing;
}

type Mood = "accusing" | "commanding" | "tempting" | "weary" | "angry" | "gloating" | "musing";

const shot = (pose: Pose, framing: Framing): Shot => ({ pose, framing });

/** For each mood, pairs of shots: one to open a line, and one for its last sentence. */
const SHOTS: Record<Mood, [Shot, Shot][]> = {
  accusing: [
    [shot("point", "medium"), shot("folded", "eyes")],
    [shot("folded", "close"), shot("point", "medium")],
    [shot("away", "wide"), shot("warn", "close")],
  ],
  commanding: [
    [shot("point", "wide"), shot("fist", "close")],
    [shot("warn", "medium"), shot("point", "tilted")],
  ],
  tempting: [
    [shot("offer", "medium"), shot("folded", "eyes")],
    [shot("folded", "close"), shot("offer", "medium")],
  ],
  weary: [
    [shot("offer", "medium"), shot("despair", "close")],
    [shot("despair", "medium"), shot("folded", "close")],
  ],
  angry: [
    [shot("fist", "tilted"), shot("folded", "eyes")],
    [shot("point", "medium"), shot("fist", "tilted")],
  ],
  gloating: [
    [shot("offer", "medium"), shot("triumph", "wide")],
    [shot("triumph", "wide"), shot("fist", "close")],
  ],
  musing: [
    [shot("away", "wide"), shot("folded", "close")],
    [shot("warn", "medium"), shot("offer", "wide")],
    [shot("away", "medium"), shot("warn", "close")],
  ],
};

const CUE_MOODS: Record<CueKind, Mood> = {
  intro: "musing",
  start: "commanding",
  address: "accusing",
  standing: "accusing",
  patrol: "commanding",
  search: "commanding",
  raid: "commanding",
  codes: "weary",
  rotate: "commanding",
  "pupil-rotate": "tempting",
  escape: "weary",
  memory: "musing",
  dark: "tempting",
  pupil: "tempting",
  escort: "commanding",
  alarm: "angry",
  confusion: "musing",
  countdown: "gloating",
  destruction: "gloating",
};

const REMARK_MOODS: Record<Topic, Mood> = {
  arrested: "gloating",
  arrestedAgain: "accusing",
  arrestedOften: "weary",
  found: "gloating",
  foundAgain: "tempting",
  theft: "tempting",
  theftOften: "accusing",
  revenge: "gloating",
  turned: "gloating",
  pupilWon: "gloating",
  pupilLost: "weary",
  pupilLostAgain: "weary",
  stall: "weary",
  leader: "accusing",
  comeback: "angry",
  nearlyDone: "angry",
  unanswered: "accusing",
  unansweredAgain: "angry",
  champion: "accusing",
  rebelWon: "angry",
  prisonerWon: "weary",
  planetFell: "gloating",
  planetFellWithoutPupil: "gloating",
};

const LAST_SENTENCE = /[.?!] [^.?!]+[.?!]*$/;
/** In milliseconds. A shorter opening shot would look like a fault. */
const SHORTEST_SHOT = 1200;

function moodOf({ kind, topic }: Pick<Line, "kind" | "topic">): Mood {
  if (topic) return REMARK_MOODS[topic];
  return kind === "remark" ? "musing" : CUE_MOODS[kind];
}

/** The two shots of a line, and the milliseconds until the cut: as the last sentence starts, or else halfway. */
export function shotsFor(line: Omit<Line, "seat">): { opening: Shot; closing: Shot; cutAt: number } {
  const pairs = SHOTS[moodOf(line)];
  const [opening, closing] = at(pairs, line.text.length % pairs.length);
  const lastSentence = line.text.search(LAST_SENTENCE);
  const share = lastSentence < 0 ? 0.5 : lastSentence / line.text.length;
  return { opening, closing, cutAt: Math.max(SHORTEST_SHOT, share * speakingTime(line.text)) };
}

/** Between lines he watches the table, and in the countdown the planet. */
export function restingShot(isCountdown: boolean): Shot {
  return shot(isCountdown ? "away" : "folded", "wide");
}
