import type { Outcome } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import type { Match } from "../engine/match.ts";
import type { Share, LabMeasures } from "../engine/lab-measures.ts";
import { calibrationOf, type TenthOfGame } from "./calibration.ts";

/** All that the lab keeps of one game. It is plain data, so it can leave a worker. */
export interface Observation {
  outcome: Outcome | null;
  steps: number;
  turns: number;
  leadChanges: number;
  events: Record<string, number>;
  shares: Record<string, Share>;
  calibration: TenthOfGame[];
  seats: {
    /** Its bot and its number, and whatever the game's lab measures add. */
    roles: Record<string, string>;
    /** An index into the lab measures' cards for each use. */
    cards: number[];
  }[];
}

function leadChanges({ history }: Match, labMeasures: LabMeasures): number {
  const leaders = history.flatMap(({ position }) => labMeasures.leader(position.state) ?? []);
  return leaders.filter((leader, index) => index > 0 && leader !== leaders[index - 1]).length;
}

export function observe(match: Match, labMeasures: LabMeasures): Observation {
  const { rules, players } = match.loaded;
  const finished = { state: match.position.state, events: match.events(null), now: match.now };
  const uses = finished.events.flatMap((event) => labMeasures.cardUse(event) ?? []);
  const events: Record<string, number> = {};
  for (const { type } of finished.events) events[type] = (events[type] ?? 0) + 1;
  return {
    outcome: match.outcome(),
    steps: match.history.length,
    turns: rules.turnCounter(finished.state),
    leadChanges: leadChanges(match, labMeasures),
    events,
    shares: labMeasures.shares(finished),
    calibration: calibrationOf(match),
    seats: range(players).map((seat) => ({
      roles: { seat: String(seat), bot: String(match.bots[seat]), ...labMeasures.roles(finished, seat) },
      cards: uses.filter((use) => use.seat === seat).map(({ card }) => labMeasures.cards.indexOf(card)),
    })),
  };
}
