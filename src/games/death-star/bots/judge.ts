import { exponential } from "../../../bots/arithmetic.ts";
import { Evaluator, type Weights } from "../../../bots/evaluation.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { hasPlantedAll } from "../rules/mission.ts";
import type { Action, Situation } from "../rules/state.ts";
import type { Station } from "../rules/station.ts";
import { positionReader, type Prospect } from "./features.ts";
import { prospectsAfter } from "./prospects.ts";

/** Judges situations and actions by the fitted evaluation. */
export class Judge {
  private readonly evaluator: Evaluator;
  private readonly positionOf: ReturnType<typeof positionReader>;

  constructor(station: Station, weights: Weights) {
    this.evaluator = new Evaluator(weights);
    this.positionOf = positionReader(station);
  }

  winChances(prospect: Prospect): number[] {
    const { players } = prospect.state;
    // Against a wall clock, a Rebel who has planted everything has only to stop the tape.
    const finisher = players.findIndex(({ left }, seat) => !left && hasPlantedAll(prospect, seat));
    if (finisher >= 0) return players.map((_, seat) => Number(seat === finisher));
    return this.evaluator.winChances(this.positionOf(prospect));
  }

  /** A first guess at the seat's chance of winning after each action. */
  estimates(situation: Situation, seat: Seat, actions: Action[]): number[] {
    const { players, pupil } = situation.state;
    let rivalsOdds: number | undefined;
    return actions.map((action) => {
      let top = 0;
      for (const prospect of prospectsAfter(situation, seat, action)) {
        const touchesRival = action.type === "choose" || (seat === pupil && action.type !== "discard");
        const isRobbery = players.some(
          ({ cards }, other) => other !== seat && cards !== prospect.state.players[other]?.cards,
        );
        if (touchesRival || isRobbery || hasPlantedAll(prospect, seat)) {
          top = Math.max(top, at(this.winChances(prospect), seat));
        } else {
          // The rivals' scores hardly change with such an action, so they are worked out once.
          rivalsOdds ??= this.rivalsOdds(prospect, seat);
          const odds = exponential(this.evaluator.score(this.positionOf(prospect), seat));
          top = Math.max(top, odds / (odds + rivalsOdds));
        }
      }
      return top;
    });
  }

  private rivalsOdds(prospect: Prospect, seat: Seat): number {
    const position = this.positionOf(prospect);
    let odds = Number.MIN_VALUE;
    for (let other = 0; other < position.playing.length; other++) {
      if (other !== seat) odds += exponential(this.evaluator.score(position, other));
    }
    return odds;
  }
}
