import { count } from "../../../engine/words.ts";
import type { Phase } from "../rules/state.ts";

/** What the player must do first, for an action that has no place in this phase. */
export const EXPECTED: Record<Phase["name"], string> = {
  opening: "Roll your die to see who goes first.",
  wall: "Shoot at the Action Wall first: the slot decides what you do.",
  "draw-offer": "Accept or decline the draw first.",
  roll: "Roll your die first.",
  move: "Move one figure, or pass.",
  attack: "Attack with the figure that moved, or end your turn.",
  defend: "Roll your die to defend.",
  launch: "Launch the sphere at the enemy, or pass.",
  escape: "Free your captured figures, or end your turn.",
  over: "The game is over.",
};

export const REFUSALS = {
  notYourTurn: "It is not your turn.",
  offThePad: "The catapult must stand on its pad: offset runs from -1 to 1.",
  powerOutOfRange: "Power runs from 0 to 1.",
  noSuchFigure: "There is no such figure.",
  noSuchSlot: "The wall has no such slot.",
  noSuchSquare: "That square is not on the board.",
  pickFirst: "Pick the figure to move first.",
  blockedSquare: "Nobody can stand there.",
  ownSquare: "Stepping out and back is only for starting an attack.",
  landFirst: "Land next to an enemy before you attack.",
  noZoneWon: "Only a win at a zone lets you advance.",
  aimAtEnemy: "Aim at an enemy on the board.",
  turnedTooFar: (degrees: number) => `The catapult turns at most ${degrees} degrees each way.`,
  enemyFigure: (figure: string) => `${figure} is an enemy figure.`,
  captured: (figure: string) => `${figure} is captured.`,
  partnersFigure: (figure: string) => `${figure} is your partner's to move.`,
  alreadyPicked: (figure: string) => `${figure} is already picked.`,
  boxedIn: (figure: string) => `${figure} is boxed in.`,
  occupied: (figure: string) => `${figure} is standing there.`,
  noPath: (place: string) => `Every path to ${place} is blocked.`,
  tooFar: (place: string, needed: number, rolled: number) =>
    `The shortest free path to ${place} is ${count(needed, "step")}, and you have ${rolled}.`,
  ownSide: (figure: string) => `${figure} is on your side.`,
  alreadyCaptured: (figure: string) => `${figure} is already captured.`,
  notAtDoor: (zone: string) => `The ${zone} can be attacked only from one of its doors.`,
  notAdjacent: (target: string, attacker: string) => `${target} is not next to ${attacker}.`,
  notCaptive: (figure: string) => `${figure} is not one of your side's captured figures.`,
  noDrawYet: (turn: number) =>
    `Between people, a draw can be offered before the wall shot, once a turn, after turn ${turn}.`,
};
