// What an owner reads while entering their box, and while playing its cards.

export const MANUAL = {
  carriesOut: (name: string) => `${name} carries out this card:`,
  mayClaim: (name: string) => `Has ${name} met the Avatar card?`,
};

export const SHEETS = {
  cards: "Territory cards",
  challenges: "Avatar cards",
  add: "Add a card",
  name: "Name, if it has one",
  copies: "Copies",
  cost: "Cost in Woodsprites",
  effect: "What the card says",
  requirement: "What the card asks for",
};

export const BOARD = {
  territoryName: "Territory",
  colour: "Colour",
  space: (number: number) => `Space ${number}`,
  newSpace: (territory: string, number: number) => `${territory.slice(0, 24)} ${number}`,
  addSpace: "Add a space",
  invasionDie: "The invasion die",
  battleDie: "The battle dice",
  face: "Face",
  faces: "Faces",
  explosion: "Explosion",
  rda: "RDA",
};

export const ENDINGS = {
  points: "A player reached the points to win",
  "tree-destroyed": "The Tree of Souls was destroyed",
};
