import { at } from "./lists.ts";

/** The faces that people choose from. `widgets/portraits/` has a picture for each. */
export const PORTRAITS = [
  "fox",
  "owl",
  "bear",
  "cat",
  "frog",
  "panda",
  "rabbit",
  "penguin",
  "lion",
  "pig",
  "koala",
  "octopus",
] as const;
export type PersonPortrait = (typeof PORTRAITS)[number];

export const BOT_PORTRAITS = ["cog", "sprocket", "gizmo", "rivet", "widget", "bolt"] as const;

export type PortraitId = PersonPortrait | (typeof BOT_PORTRAITS)[number];

/** A bot with one of the usual names has the face that goes with it. Any other has its seat's. */
export function botPortrait(name: string, seat: number): PortraitId {
  const named = BOT_PORTRAITS.find((portrait) => portrait === name.toLowerCase());
  return named ?? at(BOT_PORTRAITS, seat % BOT_PORTRAITS.length);
}
