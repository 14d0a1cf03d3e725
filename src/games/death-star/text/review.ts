export const REVIEW = {
  luck: "Luck is the die, the cards, the combats, and which of Lord Vader's orders came up. When he speaks, and how fast you play, count as neither luck nor mistakes.",
  manualCards: "Cards that the players carry out themselves are not judged.",
};
