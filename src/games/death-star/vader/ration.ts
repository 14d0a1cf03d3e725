import type { PublicState } from "../rules/state.ts";
import type { Topic } from "../text/vader/remarks.ts";

/** A remark that was made, and how many turns had been played by then. */
export interface MadeRemark {
  topic: string;
  turns: number;
}

/** How many rounds must have passed since the last remark, and how many of the topic a game may have. */
interface Ration {
  rounds: number;
  most: number;
}

const COMMON: Ration = { rounds: 4, most: 2 };
const NOTABLE: Ration = { rounds: 2, most: 2 };
const ONCE: Ration = { rounds: 0, most: 1 };

const RATIONS: Record<Topic, Ration> = {
  arrested: { rounds: 2, most: 3 },
  arrestedAgain: NOTABLE,
  arrestedOften: { rounds: 1, most: 2 },
  found: { rounds: 1, most: 3 },
  foundAgain: NOTABLE,
  theft: COMMON,
  theftOften: COMMON,
  revenge: COMMON,
  turned: ONCE,
  pupilWon: NOTABLE,
  pupilLost: NOTABLE,
  pupilLostAgain: NOTABLE,
  stall: NOTABLE,
  leader: NOTABLE,
  comeback: { rounds: 1, most: 2 },
  nearlyDone: { rounds: 1, most: 2 },
  unanswered: NOTABLE,
  unansweredAgain: COMMON,
  champion: ONCE,
  rebelWon: ONCE,
  prisonerWon: ONCE,
  planetFell: ONCE,
  planetFellWithoutPupil: ONCE,
};

export function isWithinRation(topic: Topic, made: MadeRemark[], { turns, players }: PublicState): boolean {
  const { rounds, most } = RATIONS[topic];
  const last = made.at(-1);
  const hasRested = !last || rounds === 0 || turns - last.turns >= rounds * players.length;
  return hasRested && made.filter((remark) => remark.topic === topic).length < most;
}
