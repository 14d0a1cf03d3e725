/** Whom a card or the tape can single out. Standings count Rebels only. */
export const ROLES = [
  "holder",
  "pupil",
  "leader",
  "straggler",
  "richest",
  "poorest",
  "darkest",
  "lightest",
  "rebels",
  "rivals",
  "everyone",
] as const;
export type Role = (typeof ROLES)[number];

export type Condition = "sealed" | "open" | "plugged" | "unplugged" | "detained" | "free";

/** Names that stand for a room picked by chance, with the kinds of room that they pick from. */
export const ANY_ROOM = new Map([
  ["some-control", ["control"]],
  ["some-site", ["site"]],
  ["some-room", ["control", "docking", "repair", "barracks"]],
  ["some-block", ["detention"]],
]);

export type PlaceEffect = { type: "go" | "send-trooper" | "search" | "raid" | "escort"; place: string };

/** One step of a card or an order. It happens to the subject, whom `for` changes for the steps after it. */
export type Effect =
  | PlaceEffect
  | { type: "for"; role: Role | "rival" }
  | { type: "if"; condition: Condition }
  | { type: "move"; steps: number; optional: boolean }
  | { type: "move-back" | "advance-trooper"; steps: number }
  | { type: "jump"; to: "conduit" | "tower" }
  | { type: "miss" | "dark" | "draw"; amount: number }
  /** The card that a Data or Force Space gives. Only a landing writes this step. */
  | { type: "use-space"; deck: "data" | "force" }
  /** The whole of a card that the players carry out. */
  | { type: "manual"; text: string }
  | { type: "take"; keysOnly: boolean }
  | { type: "find-key" | "discard" | "return-keys" | "roll-again" | "rotate" }
  | { type: "plug" | "unplug" | "repair" | "escape" | "detain" };
