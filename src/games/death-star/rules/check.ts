import type { Seat } from "../../../engine/game.ts";
import { allOf, capitalised, count } from "../../../engine/words.ts";
import { dataCard, mustWait } from "./cards.ts";
import { isLegal, waitingOn } from "./apply.ts";
import { missingKeys, towerObstacle } from "./mission.ts";
import { isFreeTerminal } from "./movement.ts";
import type { Action, Choice, Piece, Position } from "./state.ts";
import type { Place } from "./station.ts";
import { playerAt } from "./public-state.ts";

const NOT_A_CHOICE: Record<Choice["kind"], string> = {
  move: "That is not one of your choices. You must choose where to move.",
  jump: "That is not one of your choices. You must choose where to go.",
  take: "That is not one of your choices. You must take a Data Card.",
  discard: "That is not one of your choices. You must give up a Data Card.",
  rival: "That is not one of your choices. You must choose a Rebel.",
  opponent: "That is not one of your choices. You must choose whom to fight.",
  duel: "That is not one of your choices. You must pick a combat move.",
  banish: "That is not one of your choices. You must send the Pupil to an empty space.",
  resume: "That is not one of your choices. You must finish the card.",
};

/** Why a Rebel could not enter a place, whatever the roll. */
export function whyCannotEnter(position: Position, seat: Seat, to: Place): string | undefined {
  const { station, state } = position;
  const here = station.place(playerAt(position, seat).figure);
  const { level, kind } = here;
  if (to.kind === "terminal") return "Only a Droid can enter a Data Terminal.";
  if (seat === state.pupil) return undefined;
  if (to.kind === "detention") return "A Rebel cannot walk into a Detention Block.";
  if (level === "outer" && kind !== "tower" && (to.kind === "tower" || to.level !== "outer")) {
    const tower = to.kind === "tower" ? to : station.nextClockwise(here, station.towers);
    const colour = station.colourAt(tower, state.rotation);
    const obstacle = towerObstacle(position, seat, tower);
    if (obstacle === "sealed") return "The Inner Level is sealed until the alarm sounds.";
    if (obstacle === "explosives")
      return "Your first three explosives must be in place before you go up a tower.";
    if (obstacle === "key") return `${tower.name} shows ${colour}, and you hold no ${colour} key.`;
  }
  const missing = to.level === "core" && level !== "core" ? missingKeys(position, seat) : [];
  if (missing.length === 0) return undefined;
  return `The gantries need both keys on your Mission Card. You still need ${allOf(missing)}.`;
}

function whyNotMove(position: Position, seat: Seat, piece: Piece, id: string): string {
  const { turn, choices } = position.state;
  const { detained, droidActive } = playerAt(position, seat);
  const to = position.station.find(id);
  const [choice] = choices;
  if (!to) return "There is no such place on the board.";
  if (!choice && turn.phase !== "move") return "Roll the die first.";
  if (piece === "droid") {
    if (choice) return "This card moves your figure, not your Droid.";
    if (!droidActive) return "Your Droid cannot move until your Rebel has entered the Droid Repair Center.";
    if (to.kind === "terminal" && !isFreeTerminal(position, to))
      return `${to.name} already has a Droid in it.`;
  } else {
    if (detained) return "You are detained until the tape or an escape card frees you.";
    const reason = whyCannotEnter(position, seat, to);
    if (reason) return reason;
  }
  if (choice?.kind === "jump") return "This card cannot take you there.";
  const steps = choice?.kind === "move" ? choice.steps : turn.roll;
  return `${capitalised(to.name)} cannot be reached with ${count(steps, "step")}.`;
}

export function whyNotPlay(position: Position, seat: Seat, name: string): string {
  if (!playerAt(position, seat).cards.includes(name)) return "You do not hold that card.";
  const { kind, mark } = dataCard(position, name);
  if (kind === "key") return "A key is never played: holding it is enough.";
  if (mustWait(position, seat, name)) return "That card must wait until the next turn or clip begins.";
  if (kind === "escape") return "You are not detained, so you keep the card for later.";
  const showing = position.state.clips.some(({ symbol }) => symbol === null || symbol === mark);
  return showing
    ? "You have let this clip go by. You keep the card until it shows again."
    : `The ${mark} symbol is not on the screen. You keep the card until it shows again.`;
}

function whyNot(position: Position, seat: Seat, action: Action): string {
  const { started, choices, turn } = position.state;
  if (!started) return "Wait for the Progress Screen.";
  if (action.type === "hear-intro" || action.type === "skip-intro") return "The introduction is over.";
  if (action.type === "play") return whyNotPlay(position, seat, action.card);
  if (action.type === "answer") return "Lord Vader is not speaking to you.";
  if (action.type === "stop-tape") return "Plant all six explosives before you stop the tape.";
  if (action.type === "decline") return "No Memory Bank clip is waiting for you.";
  if (!waitingOn(position).includes(seat)) return "It is not your move.";
  const [choice] = choices;
  if (!choice && turn.phase === "over") return "First play your Memory Bank card, or keep it.";
  const moving = !choice || choice.kind === "move" || choice.kind === "jump";
  if (action.type === "move" && moving) return whyNotMove(position, seat, action.piece, action.to);
  if (choice) return NOT_A_CHOICE[choice.kind];
  return turn.phase === "move" ? "You have rolled, and must move a piece." : "Roll the die first.";
}

/** Why the action is refused, or nothing if it is legal. */
export function check(position: Position, seat: Seat, action: Action): string | undefined {
  return isLegal(position, seat, action) ? undefined : whyNot(position, seat, action);
}
