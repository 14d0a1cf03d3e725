// What an owner reads while entering their box.

export const FIGURE_SHEET = {
  title: "Figures",
  add: "Add a figure",
  name: "Name",
  side: "Side",
  model: "Looks like",
  start: "Starting square",
  commander: "Commander, when partners split the army",
  commanders: { 1: "First commander", 2: "Second commander" },
};

export const BOARD_EDITOR = {
  squares: "The squares",
  columns: "Columns",
  rows: "Rows",
  blocked: "Blocked",
  block: "A block, or take one away",
  door: (zone: string) => `Door of ${zone}`,
  putDoor: (zone: string) => `A door of ${zone}, or take one away`,
  zones: "Battle Zones",
  zone: (number: number) => `Zone ${number}`,
  addZone: "Add a zone",
  wall: "The Action Wall",
  slot: "Slot",
  slots: "Slots",
  die: "The dice",
  face: "Face",
  force: "Force",
};

export const ENDINGS = {
  zones: "A side held every Battle Zone",
  "captured-all": "A side captured the whole enemy army",
  "turn-limit": "The turn limit was reached",
  draw: "It was a draw",
};
