import type { NamedPlayer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { DataCard, Pieces } from "../rules/pieces.ts";
import type { GainKind } from "../text/prospects.ts";
import type { GlyphName } from "./glyphs.tsx";

export interface Icon {
  name: GlyphName;
  colour: string;
}

/** In the order of the colours that the rules call the players by. */
const SEAT_COLOURS = ["#ff9440", "#3fe0e8", "#ff7ac0", "#a6e84a", "#b596ff", "#f2f2f2"];
const KEY_SHAPES: GlyphName[] = ["triangle", "circle", "square", "diamond", "cross", "hexagon"];
const SYMBOLS: GlyphName[] = ["sun", "moon", "comet", "orbit", "bolt", "diamond", "cross", "hexagon"];

export const FORCE_ICONS: Record<"light" | "dark", Icon> = {
  light: { name: "force", colour: "#c79bff" },
  dark: { name: "force", colour: "#ff4b4b" },
};

export const GAIN_GLYPHS: Record<GainKind, GlyphName> = {
  plant: "explosive",
  wake: "droid",
  combat: "blaster",
  rob: "take",
  data: "data",
  force: "force",
  plug: "terminal",
};

export function seatColour(seat: Seat): string {
  return at(SEAT_COLOURS, seat);
}

/** What is written on a player's pieces: an initial, or a number if initials are shared. */
export function badge(players: NamedPlayer[], seat: Seat): string {
  const initials = players.map(({ name }) => ([...name][0] ?? "").toUpperCase());
  return new Set(initials).size === players.length ? at(initials, seat) : String(seat + 1);
}

export function keyIcon({ colours }: Pieces, mark: string | null): Icon {
  const index = colours.findIndex(({ name }) => name === mark);
  return { name: KEY_SHAPES[index] ?? "star", colour: colours[index]?.paint ?? "#ffffff" };
}

export function symbolIcon({ symbols }: Pieces, symbol: string | null): Icon {
  return { name: SYMBOLS[symbols.indexOf(symbol ?? "")] ?? "data", colour: "#6dffc1" };
}

export function cardIcon(pieces: Pieces, { kind, mark }: DataCard): Icon {
  if (kind === "key") return keyIcon(pieces, mark);
  if (kind === "memory") return symbolIcon(pieces, mark);
  return kind === "escape" ? { name: "escape", colour: "#ffb35c" } : { name: "data", colour: "#6cc4ff" };
}
