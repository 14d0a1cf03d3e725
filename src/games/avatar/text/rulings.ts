import type { HouseRules } from "../rules/state.ts";

const AT_EVERY_TABLE = [
  "Your seat gives you your colour. Pawns start on Hometree. Neither pawns nor tokens block anything.",
  "The roll for first player places no token, and is made again if nobody has its colour.",
  "A territory is invaded even if nobody plays its colour.",
  "Cards are played before or between the steps, one at a time, and never after your action.",
  "If a card moves you before your move, you move within your new territory, even if you began on Hometree. If it took you to Hometree, you stay.",
  "A card is refused, at no cost, if a condition at its start fails or its first effect cannot happen, judged with its cost already in the pool. If it starts with the second die, the effect after that is the one judged.",
  "A later effect that cannot happen is skipped. A later condition that fails ends the card.",
  "Only defeating a token scores. Removing one does not.",
  "A second copy of a Power can be played, but adds nothing.",
  "With two dice, hits count first, then any Avatar card that they complete, then RDA symbols. Spare hits are lost.",
  "Tokens land one at a time. Any fourth token attacks the Tree, however it came.",
  "The box has 25 RDA tokens. We add stand-ins when all of them are on the board.",
  "An empty deck is remade from the discards. A short pool gives what it has. A hand has no limit.",
  "You may pass only with nothing to draw, and never have to battle. If you have one action left, which is no roll, and plainly no card to play first, it is taken for you.",
  "An Avatar card completes by itself, payment included, and does not use your action. One with a price waits for its payer's turn.",
  "The Avatar card is checked as a turn begins, and after each move, action, card effect and token that lands. Playing a card counts towards it before that card's effects happen.",
  "If several players meet an Avatar card at once, it goes to the one whose turn it is, or else to the next clockwise.",
  "Deeds count from when an Avatar card is turned over. Someone who already meets it completes it at once. After the last card there are no more.",
  "The winning point ends the game at once, on anyone's turn.",
  "Hands and the order of the decks are secret. Nothing is traded.",
  "If a player leaves, the rest play on. The leaver's Woodsprites return to the pool, and their cards leave the game.",
  "If a turn timer runs out, the die is rolled, your pawn stays, and the first action or space on offer is taken.",
];

/** What we decided or added where the rulebook says nothing, or could be read two ways. */
export function rulings({ together }: HouseRules): string[] {
  return together ? AT_EVERY_TABLE : [...AT_EVERY_TABLE, "Players tied when the Tree falls share the win."];
}
