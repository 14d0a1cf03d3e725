import type { ReactNode } from "react";
import type { NamedPlayer } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import { nameOf, sideOfFigure, sideOfSeat } from "../../rules/armies.ts";
import type { Pieces } from "../../rules/pieces.ts";
import type { Event } from "../../rules/state.ts";
import { missInWords } from "../../text/misses.ts";
import { BANNERS } from "../../text/screen.ts";
import { Emblem } from "../art/Drawing.tsx";
import { type EmblemName, sideEmblem, zoneEmblem } from "../art/emblems.ts";
import { SIDE_COLOURS, SLOT_COLOURS } from "../art/palette.ts";
import type { Shot } from "../board/shot-timing.ts";
import styles from "./ControlPanel.module.css";
import { ReplayBars } from "./ShotCaptions.tsx";

interface Headline {
  text: string;
  emblem?: EmblemName;
  colour?: string;
}

function headlineOf(pieces: Pieces, event: Event, shot: Shot | null): Headline | null {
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
      return shot?.type === "wall-shot" ? { text: missInWords(pieces, shot) } : null;
    case "tied":
      return { text: BANNERS.tie };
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

interface BannerProps {
  pieces: Pieces;
  event: Shown<Event> | null;
  /** The latest shot. */
  shot: Shot | null;
  /** The practice range has none. */
  players?: NamedPlayer[];
  onSkip?: () => void;
}

/** The log and the hint say the same in full, so this is for the eye alone. */
export function Banner({ pieces, event, shot, players, onSkip }: BannerProps): ReactNode {
  if (event?.type === "big-hit" && shot?.type === "launch-shot") {
    const { seat, captured } = shot;
    return (
      <ReplayBars
        player={players?.[seat]}
        side={sideOfSeat(seat)}
        captures={captured.length}
        onSkip={onSkip}
      />
    );
  }
  const headline = event && headlineOf(pieces, event, shot);
  if (!headline) return null;
  return (
    <p key={event.type} className={styles.banner} style={{ "--colour": headline.colour }} aria-hidden>
      {headline.emblem && <Emblem name={headline.emblem} />}
      {headline.text}
    </p>
  );
}
