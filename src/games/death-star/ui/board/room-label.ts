import type { Place, Station } from "../../rules/station.ts";
import { shortName } from "../../text/places.ts";
import { RINGS, roomWidth } from "./geometry.ts";

/** About how wide a letter is, as a share of the size of the text. */
const LETTER_WIDTH = 0.53;
const USUAL_SIZE = { outer: 33, inner: 24 };
const SHORTEST_WORD = 4;

/**
 * What is written in a room, at a size of `least` or more: its name, else a word of it that no other room has,
 * else nothing. A tap on the room always gives the whole name.
 */
export function roomLabel(station: Station, room: Place, least: number): { text: string; size: number } {
  const [ring, usual] =
    room.level === "outer" ? [RINGS.rooms, USUAL_SIZE.outer] : [RINGS.sites, USUAL_SIZE.inner];
  const length = (roomWidth(station, room) * Math.PI * (ring.to - least)) / 180;
  const name = shortName(room.name);
  const others = station.rooms.filter((other) => other !== room).flatMap((other) => other.name.split(" "));
  const words = name.split(" ").filter((word) => word.length >= SHORTEST_WORD && !others.includes(word));
  for (const text of [name, ...words.sort((a, b) => b.length - a.length)]) {
    const size = Math.min(Math.max(usual, least), length / (text.length * LETTER_WIDTH));
    if (size >= least) return { text, size };
  }
  return { text: "", size: least };
}
