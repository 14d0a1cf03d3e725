import type { Measure } from "../../../bots/contrast.ts";
import type { Seat } from "../../../engine/game.ts";
import { dataCard } from "../rules/cards.ts";
import { keysOf, missingKeys } from "../rules/mission.ts";
import { playerAt, rebels } from "../rules/public-state.ts";
import type { PlayerState, Situation, State } from "../rules/state.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { GAINS } from "../text/review.ts";
import { gap, leadingRebel } from "./evaluation.ts";
import { journeyPlanner } from "./journey.ts";
import { holdingsReader } from "./holdings.ts";

/** What a turn that began as `before` can leave a seat with, as a Rebel or as the Pupil. */
export function measuresOf(before: Situation, seat: Seat): Measure<State>[] {
  const { station } = before;
  const { pupil, innerOpen } = before.state;
  const plan = journeyPlanner(station);
  const holdingsOf = holdingsReader();
  const within = (state: State): Situation => ({ ...before, state });
  const own = (state: State): PlayerState => playerAt(within(state), seat);
  const plantedBy = ({ planted }: PlayerState): number => planted.filter(Boolean).length;

  function turnsToFinish(state: State, rebel: Seat): number {
    const player = playerAt(within(state), rebel);
    const { colours, missionColours } = holdingsOf(within(state), rebel);
    const { outer, inner } = plan(player, state.rotation, colours | missionColours);
    return outer + inner + player.misses;
  }

  const rivals = rebels(before.state).filter((rebel) => rebel !== seat);
  const leader = rivals.length > 0 ? leadingRebel(before, rivals) : null;
  const againstLeader = (rival: Seat, weight: number): Measure<State>[] => [
    {
      of: (state) => missingKeys(within(state), rival).length,
      worth: 0.1 * weight,
      wording: GAINS.rivalLacksKeys,
    },
    { of: (state) => turnsToFinish(state, rival), worth: 0.02 * weight, wording: GAINS.rivalsTurns },
  ];

  const anyone: Measure<State>[] = [
    { of: ({ outcome }) => outcome?.winners.includes(seat) ?? false, worth: 0.6, wording: GAINS.wins },
    { of: (state) => isPlugged(within(state), seat), worth: 0.05, wording: GAINS.plugged },
    {
      of: (state) => own(state).cards.filter((name) => dataCard(before, name).kind !== "key").length,
      worth: 0.025,
      wording: GAINS.cardsToPlay,
    },
    ...(leader === null ? [] : againstLeader(leader, seat === pupil ? 1 : 0.3)),
  ];
  if (seat === pupil) {
    if (leader === null) return anyone;
    const stepsOff = (state: State): number => gap(within(state), seat, leader);
    return [...anyone, { of: stepsOff, worth: -0.003, wording: GAINS.nearsLeader }];
  }

  const hasPlanted = (state: State): boolean => plantedBy(own(state)) > plantedBy(playerAt(before, seat));
  return [
    ...anyone,
    { of: hasPlanted, worth: 0.06, wording: GAINS.plants },
    { of: (state) => missingKeys(within(state), seat).length, worth: -0.1, wording: GAINS.missingKeys },
    { of: (state) => keysOf(within(state), seat).length, worth: 0.015, wording: GAINS.keys },
    { of: (state) => holdingsOf(within(state), seat).wilds, worth: 0.04, wording: GAINS.wildKeys },
    { of: (state) => !own(state).detained, worth: 0.06, wording: GAINS.staysFree },
    { of: (state) => own(state).droidActive, worth: 0.04, wording: GAINS.wakesDroid },
    { of: (state) => turnsToFinish(state, seat), worth: innerOpen ? -0.04 : -0.012, wording: GAINS.turns },
    { of: (state) => own(state).dark, worth: pupil === null ? -0.01 : 0, wording: GAINS.darkPoints },
    {
      of: (state) => (pupil === null ? 0 : gap(within(state), pupil, seat)),
      worth: 0.002,
      wording: GAINS.farFromPupil,
    },
  ];
}
