import clsx from "clsx";
import { type MouseEvent, type ReactNode, useState } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import type { OwnSeat, Shown } from "../../../../widgets/screen.ts";
import { check, whyCannotEnter } from "../../rules/check.ts";
import type { DeathStar, Event, Situation } from "../../rules/state.ts";
import type { Place } from "../../rules/station.ts";
import { playerAt } from "../../rules/public-state.ts";
import { seatColour } from "../appearance.ts";
import { placeNote } from "../../text/notes.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./Board.module.css";
import { Core } from "./Core.tsx";
import type { Destination } from "./destinations.ts";
import { leastText, nearestPlace, type Point, pointOf, SIZE, VIEW_BOX } from "./geometry.ts";
import { Hull } from "./Hull.tsx";
import { Alerts, Explosives, Flags, March, MissionMarkers, outline } from "./Markers.tsx";
import { Pins, pinSize } from "./Pins.tsx";
import { Tokens } from "./Tokens.tsx";
import { isOnShow, toPixels, WHOLE_BOARD, zoomedTo } from "./zoom.ts";
import { BOARD } from "../../text/screen.ts";

interface BoardProps {
  event: Shown<Event> | null;
  /** Whose mission is lit. */
  focus: Seat;
  lit: Destination[];
  /** The seat on this device that may take one of the lit moves. */
  mover: OwnSeat<DeathStar> | undefined;
  /** On a TV, a number on the board is always a destination's, as on the phones beside it. */
  isTv?: boolean;
}

const SUGGESTED_ROOMS = 3;

/** A beaten Pupil can be sent almost anywhere, so until the board is zoomed only the farthest rooms get a pin. */
function farthestRooms(situation: Situation, lit: Destination[]): Destination[] {
  const { station, state } = situation;
  const distance = ({ seat, place }: Destination): number => {
    const from = pointOf(station, station.place(playerAt(situation, seat).figure), state.rotation);
    const to = pointOf(station, place);
    return Math.hypot(from.x - to.x, from.y - to.y);
  };
  const rooms = lit.filter(({ place }) => station.rooms.includes(place));
  return (rooms.length > 0 ? rooms : [...lit])
    .sort((a, b) => distance(b) - distance(a))
    .slice(0, SUGGESTED_ROOMS);
}

function whyNot(situation: Situation, mover: Seat, place: Place): string | undefined {
  const piece = place.kind === "terminal" ? "droid" : "figure";
  return check(situation, mover, { type: "move", piece, to: place.id });
}

function Way({ to }: { to: Destination }): ReactNode {
  const { station, state } = useScreenContext().situation;
  const colour = seatColour(to.seat);
  if (to.action.type === "banish") {
    const { x, y } = pointOf(station, to.place, state.rotation);
    return <circle cx={x} cy={y} r={11} fill={colour} stroke="#05070e" strokeWidth={3} />;
  }
  // The line stops a step short, to leave the place itself clear.
  const points = to.path
    .slice(0, -1)
    .map((step) => pointOf(station, step, state.rotation))
    .map(({ x, y }) => `${x},${y}`);
  return (
    <>
      <polyline className={clsx(styles.way, styles[to.piece])} stroke={colour} points={points.join(" ")} />
      {station.rooms.includes(to.place) && (
        <path className={styles.litRoom} fill={colour} d={outline(station, to.place)} />
      )}
    </>
  );
}

/** The station, as large a circle as fits the `Measured` box around it. */
export function Board({ event, focus, lit, mover, isTv = false }: BoardProps): ReactNode {
  const { situation, players, explain } = useScreenContext();
  const { station, state } = situation;
  const { width, height } = useBoxSize();
  const [zoomPoint, zoomTo] = useState<Point | null>(null);
  const isBanishing = lit.some(({ action }) => action.type === "banish");
  if (zoomPoint && !(isBanishing && mover)) zoomTo(null);

  const side = Math.max(1, Math.min(width, height));
  const viewport = zoomPoint ? zoomedTo(zoomPoint, side, pinSize(side)) : WHOLE_BOARD;
  const drawnSide = (side * SIZE) / viewport.across;
  const corner = toPixels({ x: -SIZE / 2, y: -SIZE / 2 }, viewport, side);
  const least = leastText(drawnSide);

  function pinned(): Destination[] {
    if (!isBanishing) return lit;
    if (!zoomPoint) return mover ? farthestRooms(situation, lit) : [];
    return lit.filter(({ place }) => isOnShow(pointOf(station, place, state.rotation), viewport));
  }

  function touch({ clientX, clientY, currentTarget }: MouseEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width - 0.5) * SIZE;
    const y = ((clientY - box.top) / box.height - 0.5) * SIZE;
    const place = nearestPlace(station, { x, y }, state.rotation);
    const there = lit.filter((destination) => destination.place === place);
    if (mover && isBanishing) return zoomTo({ x, y });
    if (mover && there.length === 1) return mover.act(at(there, 0).action);
    const isGuarded = place.kind === "tower" || place.level === "core";
    const barred = isGuarded ? whyCannotEnter(situation, focus, place) : undefined;
    explain(placeNote(situation, players, place, mover ? whyNot(situation, mover.seat, place) : barred));
  }

  const pins = pinned();
  return (
    <div className={clsx(styles.frame, zoomPoint && styles.zoomed)}>
      <div
        className={styles.drawing}
        style={{ left: corner.x, top: corner.y, width: drawnSide, height: drawnSide }}
      >
        <svg viewBox={VIEW_BOX} className={styles.layer} aria-hidden="true">
          <Hull station={station} innerOpen={state.innerOpen} least={least} />
          <Core station={station} innerOpen={state.innerOpen} least={least} rotation={state.rotation} />
        </svg>
        <svg
          viewBox={VIEW_BOX}
          className={clsx(styles.layer, styles.live)}
          role="img"
          aria-label={BOARD.label}
          onClick={touch}
        >
          {isTv ? <Flags focus={focus} /> : <MissionMarkers seat={focus} least={least} />}
          <March />
          <Explosives />
          <Alerts event={event} />
          {lit.map((to) => (
            <Way key={`${to.piece} ${to.place.id}`} to={to} />
          ))}
        </svg>
        <Tokens event={event} least={least} isTv={isTv} />
      </div>
      {(pins.length > 0 || zoomPoint) && (
        <Pins
          lit={pins}
          {...{ mover, viewport, side }}
          isNumbered={isTv}
          onZoomOut={zoomPoint ? () => zoomTo(null) : undefined}
        />
      )}
    </div>
  );
}
