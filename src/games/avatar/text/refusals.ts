import { count } from "../../../engine/words.ts";

export const REFUSALS = {
  notYourTurn: "It is not your turn.",
  rollFirst: "Roll the invasion die first.",
  moveFirst: "First move your pawn, or choose to stay.",
  actNow: "You have already rolled and moved. Now take your action.",
  noSuchSpace: "There is no such space.",
  notStartedOnHometree: "You can only set out from Hometree if you started your turn there.",
  nothingToBattle: "There is no RDA on your space to battle.",
  cardOnHometree: "Cards are drawn in a territory, not on Hometree.",
  noCardLeft: "There is no card left to draw.",
  poolEmpty: "The Woodsprite pool is empty.",
  woodspritesElsewhere: "Woodsprites are drawn only on Hometree.",
  mustAct: "You must take an action while there is something to draw.",
  nothingToClaim:
    "Only an Avatar card that the players judge can be claimed, between the cards of your own turn.",
  noStepWaiting: "No card is waiting for you to carry it out.",
  tooManySteps: (most: number) => `A card can take at most ${most} steps.`,
  finishCard: (card: string) => `Finish carrying out ${card} first.`,
  thatStep: "That step",
  noCardWaiting: "No card is waiting for a space.",
  notInHand: "That card is not in your hand.",
  otherTerritory: (space: string) =>
    `${space} is in another territory. Go back to Hometree first, and on from there next turn.`,
  rollForCard: (card: string) => `Finish ${card} first: roll the die.`,
  chooseForCard: (card: string) => `Finish ${card} first: choose a space.`,
  wrongSpace: (card: string) => `${card} cannot be used on that space.`,
  tooCostly: (card: string, cost: number, held: number) =>
    `${card} costs ${count(cost, "Woodsprite")}, and you have ${held}.`,
};

/** Why a card's first effect cannot happen. */
export const CANNOT_PLAY = {
  tooFewRda: (card, amount) => `${card} cannot be played now: it needs ${amount} RDA on your space.`,
  noRdaHere: (card) => `${card} cannot be played now: there is no RDA on your space.`,
  hasSecondDie: (card) => `${card} cannot be played now: you already have the second die.`,
  onHometree: (card) => `${card} cannot be played now: you are already on Hometree.`,
  poolEmpty: (card) => `${card} cannot be played now: the Woodsprite pool is empty.`,
  noCardLeft: (card) => `${card} cannot be played now: there is no card left to draw.`,
  treeTooHealthy: (card) => `${card} cannot be played now: the Tree of Souls is not hurt enough.`,
  notTrailing: (card) => `${card} cannot be played now: nobody has more points than you.`,
  otherTerritory: (card) => `${card} cannot be played now: you are not in its territory.`,
  notOnHometree: (card) => `${card} cannot be played now: you are not on Hometree.`,
  notInTerritory: (card) => `${card} cannot be played now: you are not in a territory.`,
  nowhereToGo: (card) => `${card} cannot be played now: there is nowhere to go.`,
  noRdaInReach: (card) => `${card} cannot be played now: it has no RDA in reach.`,
} satisfies Record<string, (card: string, amount: number) => string>;

export type Obstacle = keyof typeof CANNOT_PLAY;
