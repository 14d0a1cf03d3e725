import type { Side } from "../../rules/pieces.ts";

/** Filled paths in a 24 by 24 box, for both SVG and canvas. */
export const EMBLEMS = {
  move: "M12 0l5 6h-3.2v4.2H18V7l6 5-6 5v-3.2h-4.2V18H17l-5 6-5-6h3.2v-4.2H6V17l-6-5 6-5v3.2h4.2V6H7z",
  launch:
    "M17.5 1a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM10.5 5C4.5 8 1.5 14 1 22c2-6 5-10.5 10-13zM13 12.5C9.5 15 7.5 19 7 23c2-3.5 5-7 9-9z",
  escape: "M1 2h13v3H4v14h10v3H1zM6 5h2v14H6zM10 10h7V6l7 6-7 6v-4h-7z",
  force:
    "M12 0l2.2 7.6L19 5l-2.6 4.8L24 12l-7.6 2.2L19 19l-4.8-2.6L12 24l-2.2-7.6L5 19l2.6-4.8L0 12l7.6-2.2L5 5l4.8 2.6z",
  door: "M12 3l9 8v4l-9-8-9 8v-4zM12 10l9 8v4l-9-8-9 8v-4z",
  swords:
    "M2 2l5 1 11.5 12.5L21 13l1.5 1.5L20 17l3 3-3 3-3-3-2.5 2.5L13 21l2.5-2.5L3 7zM22 2l-1 5-4 3.7L13.5 7 17 3zM7 13.5l3.5 3.2-2 1.8L11 21l-1.5 1.5L7 20l-3 3-3-3 3-3-2.5-2.5L3 13l2.5 2.5z",
  crown: "M2 6l5.5 5L12 3l4.5 8L22 6l-2 12H4zM4 19.5h16V22H4z",
  bolt: "M14.5 0L4 14h6.5L9 24l11-15h-6.5z",
  ship: "M12 0l2.5 9v3l4.5 1V8l1.5-2L22 8v12l-2-3-6 .5L12 24l-2-6.5-6-.5-2 3V8l1.5-2L5 8v5l4.5-1V9z",
  flag: "M4 1h2.5v2H22l-4 5.5 4 5.5H6.5v9H4z",
  blossom:
    "M12 1c4 5 4 10 0 16-4-6-4-11 0-16zM1 9c6 0 9 4 10 10-6 0-9-4-10-10zM23 9c-1 6-4 10-10 10 1-6 4-10 10-10zM8 20.5h8V23H8z",
  cog: "M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11zM12 6l-5.2 3v6l5.2 3 5.2-3V9zM12 9.5a2.5 2.5 0 110 5 2.5 2.5 0 010-5z",
};

export type EmblemName = keyof typeof EMBLEMS;

export function sideEmblem(side: Side): EmblemName {
  return side === 0 ? "blossom" : "cog";
}

export function zoneEmblem(name: string): EmblemName {
  if (/throne/i.test(name)) return "crown";
  if (/generator/i.test(name)) return "bolt";
  return /hangar/i.test(name) ? "ship" : "flag";
}
