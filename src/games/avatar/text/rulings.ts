import type { HouseRules } from "../rules/state.ts";

const AT_EVERY_TABLE = [
  "Your seat gives you your colour. Pawns start on Hometree, and never block each other.",
  "The roll for first player places no token, and is made again if nobody has its colour.",
  "Cards are played before or between the steps, one at a time, and never after your action.",
  "If a card moves you before your move, you move within your new territory. If it took you to Hometree, you stay.",
  "You pay for a card first. If its first effect could not happen even then, you cannot play it. Later effects are skipped if they cannot happen.",
  "Only defeating a token scores. Removing one does not.",
  "A second copy of a Power adds nothing.",
  "With two dice, hits count before RDA symbols. Spare hits are lost.",
  "Tokens land one at a time. Any fourth token attacks the Tree, however it came.",
  "The box has 25 RDA tokens. We add stand-ins when all of them are on the board.",
  "An empty deck is remade from the discards. A short pool gives what it has.",
  "You may pass only with nothing to draw. If you have one action left and plainly no card to play first, it is taken for you.",
  "An Avatar card completes by itself, payment included, and does not use your action. One with a price waits for its payer's turn.",
  "If several players meet an Avatar card at once, it goes to the one whose turn it is, or else to the next clockwise.",
  "Deeds count from when an Avatar card is turned over. After the last card there are no more.",
  "Hands and the order of the decks are secret. Nothing is traded.",
  "If a player leaves, the rest play on. The leaver's Woodsprites return to the pool, and their cards leave the game.",
];

/** What we decided or added where the rulebook says nothing, or could be read two ways. */
export function rulings({ together }: HouseRules): string[] {
  return together ? AT_EVERY_TABLE : [...AT_EVERY_TABLE, "Players tied when the Tree falls share the win."];
}
