import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import type { Event } from "../../rules/state.ts";
import { nextTarget, targetsOf } from "../../rules/mission.ts";
import type { Place, Station } from "../../rules/station.ts";
import { playerAt, seatsFrom } from "../../rules/public-state.ts";
import { nextMarch } from "../../rules/threats.ts";
import { roomToReach } from "../../text/needs.ts";
import { Mark } from "../glyphs.tsx";
import { seatColour } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./Board.module.css";
import { angleOf, type Point, pointOf, polar, radiusOf, RINGS, roomWidth, sector } from "./geometry.ts";

export function outline(station: Station, room: Place): string {
  if (room.kind === "panel") return "M0-40a40 40 0 1 0 .01 0Z";
  return sector(
    room.level === "outer" ? RINGS.rooms : RINGS.sites,
    angleOf(station, room),
    roomWidth(station, room),
  );
}

/** A spot in a room, `inset` from one end: -1 is the anticlockwise end, and 1 the clockwise. */
function corner(station: Station, room: Place, side: number, inset: number, lift = 0): Point {
  if (room.kind === "panel") return polar(52 + lift, 180 + side * (70 - inset));
  const radius = radiusOf(station, room) + lift;
  return polar(
    radius,
    angleOf(station, room) + side * (roomWidth(station, room) / 2 - (inset * 57.3) / radius),
  );
}

/** Lights the next room of a seat's mission, and numbers the others. */
export function MissionMarkers({ seat, least }: { seat: Seat; least: number }): ReactNode {
  const { situation } = useScreenContext();
  const { station } = situation;
  const next = nextTarget(situation, seat);
  if (next === undefined) return null;
  const textSize = Math.max(24, least);
  return (
    <g style={{ color: seatColour(seat) }}>
      <path className={styles.target} d={outline(station, station.place(next))} />
      {targetsOf(situation, seat).map((id, explosive) => {
        const room = station.place(id);
        const { x, y } = room.kind === "panel" ? pointOf(station, room) : corner(station, room, -1, 14);
        if (playerAt(situation, seat).planted[explosive]) return null;
        return (
          <g
            key={id}
            className={clsx(styles.order, id === next && styles.next)}
            transform={`translate(${x} ${y})`}
          >
            <circle r={textSize * (id === next ? 0.7 : 0.6)} />
            <text y={textSize * 0.35} fontSize={textSize}>
              {explosive + 1}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** For a TV: a flag in each player's colour on the room that they must reach, lit for `focus`. */
export function Flags({ focus }: { focus: Seat }): ReactNode {
  const { situation } = useScreenContext();
  const { station, state } = situation;
  const wanted = seatsFrom(state, 0).flatMap((seat) => {
    const place = roomToReach(situation, seat);
    return place ? [{ seat, place }] : [];
  });
  return wanted.map(({ seat, place }) => {
    const nth = wanted.filter((other) => other.place === place && other.seat < seat).length;
    const point = corner(station, place, -1, 18 + Math.floor(nth / 2) * 22, nth % 2 === 0 ? -6 : 16);
    return (
      <g key={seat} color={seatColour(seat)}>
        {seat === focus && <path className={styles.target} d={outline(station, place)} />}
        <g className={styles.explosive}>
          <Mark name="flag" size={36} {...point} />
        </g>
      </g>
    );
  });
}

/** The Stormtrooper's next march: his way, and sights on the place where he lands. */
export function March(): ReactNode {
  const { situation } = useScreenContext();
  const { station, state } = situation;
  const way = nextMarch(situation).map((place) => pointOf(station, place, state.rotation));
  const end = way.at(-1);
  if (!end) return null;
  const points = [pointOf(station, station.place(state.trooper), state.rotation), ...way];
  return (
    <g className={styles.march}>
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      <g transform={`translate(${end.x} ${end.y})`}>
        <circle r={33} />
        <path d="M0-46v18M0 46V28M-46 0h18M46 0H28" />
      </g>
    </g>
  );
}

export function Explosives(): ReactNode {
  const { situation } = useScreenContext();
  const { station, state } = situation;
  const crowd = new Map<string, number>();
  return seatsFrom(state, 0).flatMap((seat) =>
    targetsOf(situation, seat).map((id, explosive) => {
      if (!playerAt(situation, seat).planted[explosive]) return null;
      const nth = crowd.get(id) ?? 0;
      crowd.set(id, nth + 1);
      const point = corner(
        station,
        station.place(id),
        1,
        16 + Math.floor(nth / 2) * 15,
        nth % 2 === 0 ? -11 : 13,
      );
      return (
        <g key={`${seat} ${id}`} className={styles.explosive}>
          <Mark name="explosive" size={34} fill={seatColour(seat)} {...point} />
        </g>
      );
    }),
  );
}

/** Warns of searches to come, and rings the room where something is happening. */
export function Alerts({ event }: { event: Shown<Event> | null }): ReactNode {
  const { station, state } = useScreenContext().situation;
  const spot = event && "place" in event ? pointOf(station, station.place(event.place)) : null;
  const colour = event?.type === "planted" ? seatColour(event.seat) : "var(--danger)";
  return (
    <g>
      {state.raids.map(({ place }, index) => (
        <g key={index}>
          <path className={styles.search} d={outline(station, station.place(place))} />
          <Mark name="trooper" size={34} fill="#ffb0a8" {...pointOf(station, station.place(place))} />
        </g>
      ))}
      {spot && (
        <circle key={event?.type} className={styles.ripple} cx={spot.x} cy={spot.y} r={120} stroke={colour} />
      )}
    </g>
  );
}
