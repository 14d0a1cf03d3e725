import { allOf, count, withTitle } from "../../../engine/words.ts";
import { DESTRUCTION_PIECES } from "../rules/pieces.ts";

export const TURN = {
  label: "Turn",
  yours: "Your turn",
  of: (name: string) => `${name}'s turn`,
  ended: "The end",
  steps: { invasion: "Invasion", movement: "Move", action: "Action" },
  atStep: {
    invasion: (name: string) => `${name} is at the invasion step.`,
    movement: (name: string) => `${name} is at the movement step.`,
    action: (name: string) => `${name} is at the action step.`,
  },
  lookAtCards: "Look at your cards, and play one.",
  effect: (card: string, effect: string) => withTitle(card, `${effect}.`),
  roll: "Roll to see where the RDA land.",
  moveAnywhere: "Touch a lit space to go there.",
  move: "Touch a lit space to move, or stay.",
  cardsFirst: "Cards first? Your action ends the turn.",
  act: "Your action ends the turn.",
  rollButton: "Roll invasion",
  battleButton: (hasTwoDice: boolean) => (hasTwoDice ? "Battle, two dice" : "Battle"),
};

export const HAND = {
  label: "Hand",
  empty: (isBrief: boolean) => (isBrief ? "No cards" : "No cards. Draw one in any territory."),
  size: (cards: number) => count(cards, "card"),
  lookAtYours: (cards: number) => `Look at your ${count(cards, "card")}`,
  lookAt: (name: string, cards: number) => `Look at ${name}'s ${count(cards, "card")}`,
  hide: "Hide",
  hideAll: "Hide my cards",
  keep: "Keep it",
  chosen: "Chosen card",
  sparePower: "You already have this Power. A second adds nothing.",
  woodsprites: (held: number) => `You have ${count(held, "Woodsprite")}.`,
  play: (cost: number) => `Pay ${cost} and play`,
};

export const CARD = {
  power: "Power",
  assist: "Assist",
  cost: (cost: number) => `for ${count(cost, "Woodsprite")}`,
  copies: (copies: number) => `${copies} in the deck`,
};

export const SPACE = {
  stay: "Stay here",
  offered: "You can choose this space",
  tokens: (tokens: number) => `${tokens} RDA`,
  hometree: "The RDA never land here. Draw Woodsprites here, and start a turn here to move to any space.",
  empty: "No RDA are here. Stand here to draw a card.",
  invaded: (tokens: number) => `${tokens} RDA here. Stand here to battle them, or to draw a card.`,
  fourthAttacks: "A fourth attacks the Tree of Souls.",
  nextAttacks: "One more attacks the Tree of Souls.",
};

export const OVERLAY = {
  starts: (name: string) => `${name} starts`,
  hits: (hits: number) => count(hits, "hit"),
  miss: (symbol: string) => `No ${symbol} Power: a miss`,
  moreRda: "More RDA arrive",
  treeBurns: (pieces: number) => `The Tree burns: ${pieces} of ${DESTRUCTION_PIECES}`,
  newChallenge: "New Avatar card",
  completes: (name: string) => `${name} completes`,
};

export const MOMENT = {
  battle: (name: string, place: string) => `${name} battles at ${place}`,
  fourthToken: (place: string) => `A fourth RDA at ${place}!`,
  attackFrom: (place: string) => `The RDA attack from ${place}`,
  piecesLeft: (left: number) =>
    left === 0
      ? "The Tree of Souls has fallen"
      : `The Tree burns. ${count(left, "more attack")} will fell it`,
};

export const TREE = {
  title: "Tree of Souls",
  burning: (pieces: number) => `${pieces} of ${DESTRUCTION_PIECES} pieces burn.`,
  about: (stakes: string) =>
    `Each time a space gets a fourth RDA token, another does. With the last the game ends. ${stakes}.`,
};

export const CHALLENGE = {
  number: (number: number, total: number) => `Avatar card ${number} of ${total}`,
  completed: "Completed",
  allCompleted: "All completed",
  none: "No Avatar card is face up.",
  about: (requirements: string) =>
    `${requirements} The first to meet it scores 1 point, on anyone's turn unless it has a price. Deeds count from when it was turned over.`,
};

export const SUPPLY = {
  title: "Supply",
  pool: "pool",
  deck: "deck",
  stock: (woodsprites: number, cards: number) =>
    `The pool has ${count(woodsprites, "Woodsprite")}, and the deck ${count(cards, "card")}.`,
  discards: (cards: string[]) => (cards.length > 0 ? `Discards: ${allOf(cards)}.` : "Discards: none."),
  die: "Battle die",
  odds: (name: string, hits: number, faces: number) => `${name} hits on ${hits} in ${faces}`,
  aboutDie: (odds: string) =>
    `${odds}. An explosion always defeats a token, a Power symbol does if that Power is in play, and the RDA symbol adds a token.`,
};

export const WARRIOR = {
  you: "you",
  left: "Has left the game",
  headStart: (points: number) => `+${points} start`,
  aboutHeadStart: (points: number) => `Began with a head start of ${count(points, "point")}.`,
  // A screen reader says these after each number, in place of its icon.
  points: (amount: number) => (amount === 1 ? "point," : "points,"),
  woodsprites: (amount: number) => (amount === 1 ? "Woodsprite," : "Woodsprites,"),
  cards: (amount: number) => (amount === 1 ? "card" : "cards"),
};

export const ENDING = {
  length: (turns: number, standing: number) =>
    standing > 0
      ? `It took ${count(turns, "turn")}, and the Tree still has ${standing} of its ${DESTRUCTION_PIECES} pieces.`
      : `It took ${count(turns, "turn")}.`,
  left: (name: string) => `${name} (left)`,
  warrior: "Warrior",
  headStart: "Head start",
  rda: "RDA",
  challenges: "Avatar cards",
  points: "Points",
};

export const GALLERY = {
  board: "Board",
  invasionDie: "Invasion die",
  battleDie: "Battle die",
  cards: "Territory cards",
  challenges: "Avatar cards",
  pawn: (territory: string) => `${territory} pawn`,
};
