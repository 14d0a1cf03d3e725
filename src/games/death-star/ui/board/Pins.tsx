import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import { label } from "../../text/labels.ts";
import type { DeathStar } from "../../rules/state.ts";
import { Glyph } from "../glyphs.tsx";
import { GAIN_GLYPHS, seatColour } from "../appearance.ts";
import { prospectInWords, prospectOf } from "../../text/prospects.ts";
import { useScreenContext } from "../screen-context.ts";
import type { Destination } from "./destinations.ts";
import { type Point, pointOf } from "./geometry.ts";
import { PinTag, tagSize } from "./PinTag.tsx";
import { type Box, placeTags } from "./place-tags.ts";
import styles from "./Pins.module.css";
import { spreadOut } from "./spread-out.ts";
import { toPixels, type Viewport } from "./zoom.ts";
import { BOARD } from "../../text/screen.ts";

/** How wide a pin is to the touch, in pixels, on a board of `side` pixels. */
export function pinSize(side: number): number {
  return Math.max(44, Math.round(side * 0.06));
}

/** How far a pin may be moved aside, as a share of its size, and still ring its place. */
const RING_SLACK = 0.25;

interface PinsProps {
  lit: Destination[];
  mover: OwnSeat<DeathStar> | undefined;
  viewport: Viewport;
  side: number;
  isNumbered: boolean;
  onZoomOut: (() => void) | undefined;
}

/** A button for each destination, moved aside on a short line where they would overlap. A tag says what is there. */
export function Pins({ lit, mover, viewport, side, isNumbered, onZoomOut }: PinsProps): ReactNode {
  const { situation, players } = useScreenContext();
  const size = pinSize(side);
  const spots = lit.map(({ place }) =>
    toPixels(pointOf(situation.station, place, situation.state.rotation), viewport, side),
  );
  const centres = spreadOut(onZoomOut ? [...spots, { x: 0, y: 0 }] : spots, side, size + 1);
  const core = toPixels({ x: 0, y: 0 }, viewport, side);
  const isOnPlace = (index: number): boolean => {
    const [spot, centre] = [at(spots, index), at(centres, index)];
    return Math.hypot(spot.x - centre.x, spot.y - centre.y) < size * RING_SLACK;
  };
  const box = ({ x, y }: Point): CSSProperties & Box => ({
    left: Math.round(x - size / 2),
    top: Math.round(y - size / 2),
    width: size,
    height: size,
    fontSize: size * 0.42,
  });

  const prospects = lit.map((to) => (to.action.type === "move" ? prospectOf(situation, players, to) : null));
  const tagFont = Math.max(12, side * 0.026);
  const tags = prospects.map((prospect, index) => ({
    pin: box(at(centres, index)),
    size: prospect && tagSize(prospect, tagFont),
    isImportant: Boolean(prospect?.gain ?? prospect?.warning),
  }));
  const figures = [situation.state.trooper, ...situation.state.players.map(({ figure }) => figure)].map(
    (id) =>
      toPixels(
        pointOf(situation.station, situation.station.place(id), situation.state.rotation),
        viewport,
        side,
      ),
  );
  const tagBoxes = placeTags(tags, side, figures);

  return (
    <>
      <svg className={styles.lines} aria-hidden="true">
        {lit.map(({ seat }, index) => {
          if (isOnPlace(index)) return null;
          const [from, to] = [at(spots, index), at(centres, index)];
          const radius = size * RING_SLACK;
          const angle = Math.atan2(to.y - from.y, to.x - from.x);
          const edge = { x: from.x + radius * Math.cos(angle), y: from.y + radius * Math.sin(angle) };
          return (
            <g key={index} color={seatColour(seat)}>
              <line x1={edge.x} y1={edge.y} x2={to.x} y2={to.y} />
              <circle cx={from.x} cy={from.y} r={radius} />
            </g>
          );
        })}
      </svg>
      {lit.map(({ action, seat, piece, place, glyph }, index) => {
        const inward = `${Math.atan2(core.y - at(spots, index).y, core.x - at(spots, index).x)}rad`;
        const centre = at(centres, index);
        const style = { ...box(centre), "--seat": seatColour(seat), "--inward": inward };
        const isRoom = situation.station.rooms.includes(place);
        const className = clsx(
          styles.pin,
          styles[glyph],
          isOnPlace(index) && styles.ring,
          isRoom && styles.room,
          isNumbered && styles.numbered,
        );
        const key = `${piece} ${place.id}`;
        const prospect = prospects[index];
        const sign = prospect?.gain ? GAIN_GLYPHS[prospect.gain] : glyph;
        const tagBox = tagBoxes[index];
        const contents = (
          <>
            <span>{isNumbered ? index + 1 : <Glyph name={sign} />}</span>
            {prospect && tagBox && (
              <PinTag prospect={prospect} box={tagBox} pin={box(centre)} fontSize={tagFont} />
            )}
          </>
        );
        const move = label(situation, seat, action);
        const words = prospect ? prospectInWords(move, prospect) : move;
        return mover ? (
          <button
            key={key}
            type="button"
            className={className}
            style={style}
            data-next
            aria-label={words}
            title={words}
            onClick={() => mover.act(action)}
          >
            {contents}
          </button>
        ) : (
          <div key={key} className={className} style={style} aria-hidden="true">
            {contents}
          </div>
        );
      })}
      {onZoomOut && (
        <button
          type="button"
          className={styles.zoomOut}
          style={box(at(centres, lit.length))}
          aria-label={BOARD.zoomOut}
          onClick={onZoomOut}
        >
          <Glyph name="zoom-out" />
        </button>
      )}
    </>
  );
}
