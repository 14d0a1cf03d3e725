import type { SlotAction } from "../../rules/pieces.ts";

/** The shades of one side's plastic. */
export interface SideColours {
  main: string;
  dark: string;
  light: string;
  glow: string;
}

export const SIDE_COLOURS: readonly [SideColours, SideColours] = [
  { main: "#f5bd35", dark: "#96600f", light: "#fff0bd", glow: "#7dffb0" },
  { main: "#e23d32", dark: "#5e1418", light: "#aeb4bd", glow: "#ffe9e0" },
];

/** Each side's colour, pale enough for small text on a dark panel and for dark text on it. */
export const TINTS: readonly [string, string] = ["#f8d47c", "#ec817a"];

export const SLOT_COLOURS: Record<SlotAction, string> = {
  move: "#1f9d62",
  launch: "#1f7fd6",
  escape: "#c9508f",
};

export const NIGHT = "#0b1519";
export const ENERGY = "#7fe9ff";
export const SPARK = "#fff3b0";
export const DOOR = "#7456d8";
export const STONE = "#e9d3a7";
export const STONE_SHADE = "#bfa072";
export const COPPER = "#3fa08c";
export const INK = "#1c2026";
export const DISPLAY_FONT = '"Cinzel Variable", Georgia, serif';
