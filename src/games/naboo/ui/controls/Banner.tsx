import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import { nameOf, sideOfFigure } from "../../rules/armies.ts";
import type { Pieces } from "../../rules/pieces.ts";
import type { Event } from "../../rules/state.ts";
import { BANNERS } from "../../text/screen.ts";
import { Emblem } from "../art/Drawing.tsx";
import { type EmblemName, sideEmblem, zoneEmblem } from "../art/emblems.ts";
import { SIDE_COLOURS, SLOT_COLOURS } from "../art/palette.ts";
import styles from "./ControlPanel.module.css";

interface Headline {
  text: string;
  emblem?: EmblemName;
  colour?: string;
}

function headlineOf(pieces: Pieces, event: Event): Headline | null {
  switch (event.type) {
    case "opening-won":
      return {
        text: BANNERS.starts(event.side),
        emblem: sideEmblem(event.side),
        colour: SIDE_COLOURS[event.side].dark,
      };
    case "slot-hit":
      return { text: event.action, emblem: event.action, colour: SLOT_COLOURS[event.action] };
    case "wall-missed":
      return { text: BANNERS.missed };
    case "tied":
      return { text: BANNERS.tie };
    case "big-hit":
      return { text: BANNERS.replay, emblem: "launch" };
    case "shot-judged":
      return { text: BANNERS.captured(event.captured.length) };
    case "fight-won":
      return {
        text: BANNERS.wins(nameOf(pieces, event.winner)),
        emblem: "swords",
        colour: SIDE_COLOURS[sideOfFigure(pieces, event.winner)].dark,
      };
    case "zone-taken": {
      const { name } = at(pieces.zones, event.zone);
      return { text: BANNERS.taken(name), emblem: zoneEmblem(name), colour: SIDE_COLOURS[event.side].dark };
    }
    default:
      return null;
  }
}

/** The log says the same in full, so this is for the eye alone. */
export function Banner({ pieces, event }: { pieces: Pieces; event: Shown<Event> | null }): ReactNode {
  const headline = event && headlineOf(pieces, event);
  if (!headline) return null;
  return (
    <p key={event.type} className={styles.banner} style={{ "--colour": headline.colour }} aria-hidden>
      {headline.emblem && <Emblem name={headline.emblem} />}
      {headline.text}
    </p>
  );
}
