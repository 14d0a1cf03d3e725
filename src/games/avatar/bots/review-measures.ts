import type { Measure } from "../../../bots/contrast.ts";
import type { Seat } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import { hitFaces } from "../rules/battle.ts";
import { progress } from "../rules/challenges.ts";
import { HOMETREE, type Pieces, powerOf, territoryOf } from "../rules/pieces.ts";
import type { State, Warrior } from "../rules/state.ts";
import { GAINS } from "../text/review.ts";

/** What a turn that began as `before` can leave a seat with. */
export function measuresOf(pieces: Pieces, before: State, seat: Seat): Measure<State>[] {
  const own = (state: State): Warrior => at(state.warriors, seat);
  const rivals = (state: State): Warrior[] => state.warriors.filter((_, other) => other !== seat);
  const rivalsPoints = (state: State): number => sum(rivals(state).map(({ points }) => points));
  const cardsWon = ({ completed }: State): number => completed.filter((each) => each.seat === seat).length;
  const holdsPower = ({ hands }: State): boolean =>
    at(hands, seat).some((card) => powerOf(at(pieces.cards, card)) !== null);

  function rdaInReach({ rda }: State, { place }: Warrior): number {
    const territory = territoryOf(pieces, place);
    return sum(rda.filter((_, space) => place === HOMETREE || territoryOf(pieces, space) === territory));
  }

  function avatarCard(challenge: number): Measure<State>[] {
    const { name, requirements } = at(pieces.challenges, challenge);
    const isWon = (state: State): boolean => cardsWon(state) > cardsWon(before);
    const shareMet = (state: State): number =>
      sum(requirements.map((need) => progress(state, pieces, own(state), need))) / requirements.length;
    // Once the card is won, its own sentence says all.
    const isNearer = (state: State): boolean =>
      state.challenge === challenge && shareMet(state) > shareMet(before);
    return [
      { of: isWon, worth: 0.15, wording: GAINS.completes(name) },
      { of: isNearer, worth: 0.04, wording: GAINS.nearsCard(name) },
    ];
  }

  return [
    { of: ({ outcome }) => outcome?.winners.includes(seat) ?? false, worth: 0.6, wording: GAINS.wins },
    {
      of: ({ outcome }) => outcome === null || outcome.winners.includes(seat),
      worth: 0.2,
      wording: GAINS.avoidsLoss,
    },
    ...(before.challenge === null ? [] : avatarCard(before.challenge)),
    { of: (state) => own(state).points - own(before).points, worth: 0.12, wording: GAINS.points },
    { of: (state) => rivalsPoints(state) === rivalsPoints(before), worth: 0.1, wording: GAINS.noGift },
    { of: (state) => hitFaces(pieces, own(state)), worth: 0.08, wording: GAINS.hitFaces },
    { of: (state) => own(state).handSize, worth: 0.035, wording: GAINS.cards },
    { of: holdsPower, worth: 0.05, wording: GAINS.holdsPower },
    { of: (state) => own(state).woodsprites, worth: 0.02, wording: GAINS.woodsprites },
    { of: (state) => rdaInReach(state, own(state)), worth: 0.015, wording: GAINS.rdaInReach },
    {
      of: (state) => Math.max(...rivals(state).map((rival) => rdaInReach(state, rival))),
      worth: -0.015,
      wording: GAINS.rdaInRivalsReach,
    },
  ];
}
