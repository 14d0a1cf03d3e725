import type { Seat } from "../../../engine/game.ts";
import { NOT_A_CHOICE, REFUSALS } from "../text/refusals.ts";
import { dataCard, mustWait } from "./cards.ts";
import { legalActions, waitingOn } from "./legal.ts";
import { missingKeys, towerObstacle } from "./mission.ts";
import { isFreeTerminal } from "./movement.ts";
import type { Action, Piece, Situation } from "./state.ts";
import type { Place } from "./station.ts";
import { playerAt } from "./public-state.ts";

/** Why a Rebel could not enter a place, whatever the roll. */
export function whyCannotEnter(situation: Situation, seat: Seat, to: Place): string | undefined {
  const { station, state } = situation;
  const here = station.place(playerAt(situation, seat).figure);
  const { level, kind } = here;
  if (to.kind === "terminal") return REFUSALS.droidsOnly;
  if (seat === state.pupil) return undefined;
  if (to.kind === "detention") return REFUSALS.detentionBlock;
  if (level === "outer" && kind !== "tower" && (to.kind === "tower" || to.level !== "outer")) {
    const tower = to.kind === "tower" ? to : station.nextClockwise(here, station.towers);
    const colour = station.colourAt(tower, state.rotation);
    const obstacle = towerObstacle(situation, seat, tower);
    if (obstacle === "sealed") return REFUSALS.sealed;
    if (obstacle === "explosives") return REFUSALS.explosivesFirst;
    if (obstacle === "key") return REFUSALS.noTowerKey(tower.name, colour);
  }
  const missing = to.level === "core" && level !== "core" ? missingKeys(situation, seat) : [];
  if (missing.length === 0) return undefined;
  return REFUSALS.noGantryKeys(missing);
}

function whyNotMove(situation: Situation, seat: Seat, piece: Piece, id: string): string {
  const { turn, choices } = situation.state;
  const { detained, droidActive } = playerAt(situation, seat);
  const to = situation.station.find(id);
  const [choice] = choices;
  if (!to) return REFUSALS.noSuchPlace;
  if (!choice && turn.phase !== "move") return REFUSALS.rollFirst;
  if (piece === "droid") {
    if (choice) return REFUSALS.figureOnly;
    if (!droidActive) return REFUSALS.droidAsleep;
    if (to.kind === "terminal" && !isFreeTerminal(situation, to)) return REFUSALS.terminalTaken(to.name);
  } else {
    if (detained) return REFUSALS.detained;
    const reason = whyCannotEnter(situation, seat, to);
    if (reason) return reason;
  }
  if (choice?.kind === "jump") return REFUSALS.wrongJump;
  const steps = choice?.kind === "move" ? choice.steps : turn.roll;
  return REFUSALS.outOfReach(to.name, steps);
}

export function whyNotPlay(situation: Situation, seat: Seat, name: string): string {
  if (!playerAt(situation, seat).cards.includes(name)) return REFUSALS.notInHand;
  const { kind, mark } = dataCard(situation, name);
  if (kind === "key") return REFUSALS.keyNotPlayed;
  if (mustWait(situation, seat, name)) return REFUSALS.cardMustWait;
  if (kind === "escape") return REFUSALS.notDetained;
  const showing = situation.state.clips.some(({ symbol }) => symbol === null || symbol === mark);
  return showing ? REFUSALS.clipDeclined : REFUSALS.symbolNotShown(mark);
}

function whyNot(situation: Situation, seat: Seat, action: Action): string {
  const { started, choices, turn } = situation.state;
  if (!started) return REFUSALS.notStarted;
  if (action.type === "hear-intro" || action.type === "skip-intro") return REFUSALS.introOver;
  if (action.type === "play") return whyNotPlay(situation, seat, action.card);
  if (action.type === "answer") return REFUSALS.notAddressed;
  if (action.type === "stop-tape") return REFUSALS.explosivesLeft;
  if (action.type === "decline") return REFUSALS.noClip;
  if (!waitingOn(situation).includes(seat)) return REFUSALS.notYourMove;
  const [choice] = choices;
  if (!choice && turn.phase === "over") return REFUSALS.clipFirst;
  const moving = !choice || choice.kind === "move" || choice.kind === "jump";
  if (action.type === "move" && moving) return whyNotMove(situation, seat, action.piece, action.to);
  if (choice) return NOT_A_CHOICE[choice.kind];
  return turn.phase === "move" ? REFUSALS.moveFirst : REFUSALS.rollFirst;
}

function isLegal(situation: Situation, seat: Seat, action: Action): boolean {
  const given = new Map<string, unknown>(Object.entries(action));
  const isSame = (listed: Action): boolean =>
    Object.entries(listed).every(([field, value]) => given.get(field) === value);
  return legalActions(situation, seat).some(isSame);
}

/** Why the action is refused, or nothing if it is legal. */
export function check(situation: Situation, seat: Seat, action: Action): string | undefined {
  return isLegal(situation, seat, action) ? undefined : whyNot(situation, seat, action);
}
