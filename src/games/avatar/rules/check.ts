import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { REFUSALS } from "../text/refusals.ts";
import { whyNotPlay } from "./cards.ts";
import { mayClaim } from "./manual-cards.ts";
import { destinations } from "./movement.ts";
import { HOMETREE, type Pieces, type Place, placeName } from "./pieces.ts";
import { type Action, activeWarrior, type PublicState } from "./state.ts";
import { actionsBesidesCards, turnActions } from "./legal.ts";

function whyNotMove(state: PublicState, pieces: Pieces, to: Place): string | undefined {
  if (destinations(state, pieces).includes(to)) return undefined;
  if (to >= pieces.spaces.length) return REFUSALS.noSuchSpace;
  return activeWarrior(state).place === HOMETREE
    ? REFUSALS.notStartedOnHometree
    : REFUSALS.otherTerritory(placeName(pieces, to));
}

function whyNotAct(state: PublicState, { type }: Action): string | undefined {
  if (turnActions(state).some((action) => action.type === type)) return undefined;
  const atHome = activeWarrior(state).place === HOMETREE;
  switch (type) {
    case "battle":
      return REFUSALS.nothingToBattle;
    case "draw-card":
      return atHome ? REFUSALS.cardOnHometree : REFUSALS.noCardLeft;
    case "draw-woodsprites":
      return atHome ? REFUSALS.poolEmpty : REFUSALS.woodspritesElsewhere;
    case "pass":
      return REFUSALS.mustAct;
    default:
      return REFUSALS.actNow;
  }
}

function whyNotDuringCard(
  state: PublicState,
  pieces: Pieces,
  action: Action,
  name: string,
): string | undefined {
  const open = actionsBesidesCards(state, pieces);
  const { type } = at(open, 0);
  if (type === "finish") return action.type === type ? undefined : REFUSALS.finishCard(name);
  if (type !== "choose") return action.type === type ? undefined : REFUSALS.rollForCard(name);
  if (action.type !== "choose") return REFUSALS.chooseForCard(name);
  const allowed = open.some((choice) => choice.type === "choose" && choice.space === action.space);
  return allowed ? undefined : REFUSALS.wrongSpace(name);
}

/** Why an action is not allowed, if it is not. It needs no secret but the player's own hand. */
export function check(
  state: PublicState,
  pieces: Pieces,
  seat: Seat,
  hand: number[],
  action: Action,
): string | undefined {
  if (seat !== state.active) return REFUSALS.notYourTurn;
  if (action.type === "claim") return mayClaim(state, pieces) ? undefined : REFUSALS.nothingToClaim;
  if (state.pending)
    return whyNotDuringCard(state, pieces, action, at(pieces.cards, state.pending.card).name);
  if (action.type === "choose" || action.type === "finish") return REFUSALS.noCardWaiting;
  if (action.type === "play") {
    if (!hand.includes(action.card)) return REFUSALS.notInHand;
    return whyNotPlay(state, pieces, action.card);
  }
  switch (state.phase) {
    case "invasion":
      return action.type === "roll-invasion" ? undefined : REFUSALS.rollFirst;
    case "movement":
      if (action.type !== "move") return REFUSALS.moveFirst;
      return whyNotMove(state, pieces, action.to);
    case "action":
      return whyNotAct(state, action);
  }
}
