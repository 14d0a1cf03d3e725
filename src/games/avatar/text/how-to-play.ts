import { POINTS_TO_WIN, TEAM_GOAL } from "../rules/pieces.ts";

/** The rules panel. Words between asterisks are shown in bold. */
export const HOW_TO_PLAY = {
  houseRule: "house rule",
  goal: `The first to have *${POINTS_TO_WIN} points* or more wins.`,
  goalTogether: `This table plays together. You all win when you have *${TEAM_GOAL} points* between you.`,
  points: "Each RDA token that you defeat is worth 1 point, and so is each Avatar card that you complete.",
  headStart: "A player with a head start begins with some points.",
  turnHeading: "Your turn",
  steps: [
    "*Invasion.* Roll, and an RDA token lands on the space shown.",
    "*Move.* If you began on Hometree, go anywhere. Otherwise go to a space in your territory, or back to Hometree. You may stay.",
    "*Act once.* On Hometree, draw 2 Woodsprites. In a territory, draw a card or battle the RDA on your space. That ends your turn.",
  ],
  treeHeading: "The Tree of Souls",
  tree: "A fourth token on a space clears it and burns one of the Tree's six pieces.",
  treeFalls:
    "When the last burns, whoever has the most points wins. So a leader may let it burn, and the rest must defend it.",
  treeFallsTogether: "When the last burns, you all lose. So keep the stacks low.",
  battleHeading: "Battle",
  explosion: "Defeat one token",
  power: (symbol: string) => `Defeat one if you have the ${symbol} Power`,
  rda: "Another token lands on your space",
  die: (faces: string[], edition: string) =>
    `The die's faces: ${faces.join(", ")}. The board, too, comes from the edition "${edition}".`,
  cardsHeading: "Territory cards",
  cards:
    "Play as many as you can pay for in Woodsprites, at any point of your turn before your action. A blue Power stays in play. A grey Assist happens once, from left to right; its red signs bring more RDA.",
  challengesHeading: "Avatar cards",
  challenges:
    "One is face up. The first player to meet it scores it, even on someone else's turn. Then the next is turned over.",
};

/** Each pictogram's icon, and what it means. */
export const PICTOGRAM_KEY = [
  ["go", "Go to a space, besides your move"],
  ["home", "Go to Hometree"],
  ["battle", "Battle, besides your action"],
  ["dice", "Roll both battle dice once this turn"],
  ["defeat", "Defeat RDA on one space, and score"],
  ["remove", "Remove RDA, without scoring"],
  ["lure", "Bring RDA to your space"],
  ["drive", "Send RDA away from your space"],
  ["woodsprite", "Gain Woodsprites"],
  ["card", "Draw cards"],
  ["invasion", "Roll more invasions"],
  ["reinforce", "Add RDA to the tallest stack"],
  ["place", "Add RDA to a space"],
  ["condition", "Go on only if this is true"],
] as const;
