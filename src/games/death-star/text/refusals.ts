import { allOf, capitalised, count } from "../../../engine/words.ts";
import type { Choice } from "../rules/state.ts";

export const NOT_A_CHOICE: Record<Choice["kind"], string> = {
  move: "That is not one of your choices. You must choose where to move.",
  jump: "That is not one of your choices. You must choose where to go.",
  take: "That is not one of your choices. You must take a Data Card.",
  discard: "That is not one of your choices. You must give up a Data Card.",
  rival: "That is not one of your choices. You must choose a Rebel.",
  opponent: "That is not one of your choices. You must choose whom to attack.",
  duel: "That is not one of your choices. You must pick a combat move.",
  banish: "That is not one of your choices. You must send the Pupil to an empty space.",
  manual: "Finish carrying out the card first.",
  resume: "That is not one of your choices. You must finish the card.",
};

export const REFUSALS = {
  notStarted: "Wait for the Progress Screen.",
  introOver: "The introduction is over.",
  notAddressed: "Lord Vader is not speaking to you.",
  explosivesLeft: "Plant all six explosives before you stop the tape.",
  noClip: "No Memory Bank clip is waiting for you.",
  noStepWaiting: "No card is waiting for you to carry it out.",
  noMoreSteps: "This turn has had all the steps that it can take.",
  notYourMove: "It is not your move.",
  clipFirst: "First play your Memory Bank card, or keep it.",
  rollFirst: "Roll the die first.",
  moveFirst: "You have rolled, and must move a piece.",
  noSuchPlace: "There is no such place on the board.",
  droidsOnly: "Only a Droid can enter a Data Terminal.",
  detentionBlock: "A Rebel cannot walk into a Detention Block.",
  sealed: "The Inner Level is sealed until the alarm sounds.",
  explosivesFirst: "Your first three explosives must be in place before you go up a tower.",
  figureOnly: "This card moves your figure, not your Droid.",
  droidAsleep: "Your Droid cannot move until your Rebel has entered the Droid Repair Center.",
  detained: "You are detained until the tape or an escape card frees you.",
  wrongJump: "This card cannot take you there.",
  notInHand: "You do not hold that card.",
  keyNotPlayed: "A key is never played: holding it is enough.",
  cardMustWait: "That card must wait until the next turn or clip begins.",
  notDetained: "You are not detained, so you keep the card for later.",
  clipDeclined: "You have let this clip go by. You keep the card until it shows again.",
  noTowerKey: (tower: string, colour: string) => `${tower} shows ${colour}, and you hold no ${colour} key.`,
  noGantryKeys: (colours: string[]) =>
    `The gantries need both keys on your Mission Card. You still need ${allOf(colours)}.`,
  terminalTaken: (terminal: string) => `${terminal} already has a Droid in it.`,
  outOfReach: (place: string, steps: number) =>
    `${capitalised(place)} cannot be reached with ${count(steps, "step")}.`,
  symbolNotShown: (symbol: string | null) =>
    `The ${symbol} symbol is not on the screen. You keep the card until it shows again.`,
};
