export const REVIEW = {
  together:
    "A game that is played together has no review, because the bots can estimate only who will beat whom.",
  hands: "The graph knows every hand. A choice is judged without the cards that its player could not see.",
  manualCards: "Cards that the players carry out themselves are not judged.",
};
