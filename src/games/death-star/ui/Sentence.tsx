import type { ReactNode } from "react";
import { at } from "../../../engine/lists.ts";
import type { NamedPlayer } from "../../../engine/game.ts";
import type { SentenceWithSeats } from "../text/screen.ts";
import { seatColour } from "./appearance.ts";

export function Sentence({
  parts,
  players,
}: {
  parts: SentenceWithSeats;
  players: NamedPlayer[];
}): ReactNode {
  return parts.map((part, index) =>
    typeof part === "string" ? (
      part
    ) : (
      <b key={index} style={{ color: seatColour(part) }}>
        {at(players, part).name}
      </b>
    ),
  );
}
