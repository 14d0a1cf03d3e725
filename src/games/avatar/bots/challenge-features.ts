import type { Features } from "../../../bots/evaluation.ts";
import { at } from "../../../engine/lists.ts";
import { progress } from "../rules/challenges.ts";
import { HOMETREE, type Pieces, type Requirement, territoryOf, WOODSPRITES_A_DRAW } from "../rules/pieces.ts";
import type { PublicState, Warrior } from "../rules/state.ts";

/** A player, with the tallest stack of tokens in each territory and the tallest that they can move to. */
export interface Outlook {
  warrior: Warrior;
  tallestIn: number[];
  tallestInReach: number;
  hitChance: number;
}

const NAMES = new Map<Requirement["type"], { asked: string; met: string }>();

function namesOf(type: Requirement["type"]): { asked: string; met: string } {
  const known = NAMES.get(type);
  if (known) return known;
  NAMES.set(type, { asked: `asks ${type}`, met: `met ${type}` });
  return namesOf(type);
}

/** About how much of a requirement's amount the player's next turn can add. */
function nextGain(pieces: Pieces, outlook: Outlook, requirement: Requirement): number {
  const { warrior, tallestIn, tallestInReach, hitChance } = outlook;
  const { place, deeds } = warrior;
  const here = territoryOf(pieces, place);
  const reaches = (territory: number): boolean => here === null || here === territory;
  switch (requirement.type) {
    case "defeat":
      return tallestInReach > 0 ? hitChance : 0;
    case "defeat-in":
      if (!reaches(requirement.territory)) return 0;
      return at(tallestIn, requirement.territory) > 0 ? hitChance : hitChance / 4;
    case "defeat-from-stack":
      return tallestInReach >= requirement.amount ? hitChance * requirement.amount : 0;
    case "battle-widely":
      return Number(
        tallestIn.some((stack, each) => stack > 0 && reaches(each) && !deeds.battledIn.includes(each)),
      );
    case "visit-spaces":
      return Number(
        pieces.spaces.some(({ territory }, space) => reaches(territory) && !deeds.visited.includes(space)),
      );
    case "visit-territories":
      return Number(place === HOMETREE);
    case "play":
      return Math.min(warrior.handSize, warrior.woodsprites) / 2;
    case "pay":
    case "show-woodsprites":
      return WOODSPRITES_A_DRAW / 2;
    case "show-cards":
      return 1 / 2;
    case "stand-with-rda":
      return tallestInReach >= requirement.amount ? requirement.amount : 0;
    case "stand-in":
      return Number(reaches(requirement.territory));
    case "stand-home":
      return 1;
    case "show-powers":
    case "manual":
      return 0;
  }
}

/** How near a player is to the face-up Avatar card, now and after one more turn. */
export function countChallenge(
  state: PublicState,
  pieces: Pieces,
  outlook: Outlook,
  features: Features,
): void {
  if (state.challenge === null) return;
  const { requirements } = at(pieces.challenges, state.challenge);
  let metNext = 0;
  let completesNext = 1;
  for (const requirement of requirements) {
    const names = namesOf(requirement.type);
    const met = progress(state, pieces, outlook.warrior, requirement);
    const next = Math.min(1, met + nextGain(pieces, outlook, requirement) / requirement.amount);
    features.add(names.asked, 1);
    features.add(names.met, met);
    metNext += next / requirements.length;
    completesNext *= Math.max(0, 1 - (1 - next) * requirement.amount);
  }
  features.add("challengeMetNext", metNext);
  features.add("challengeCompletedNext", completesNext);
}
