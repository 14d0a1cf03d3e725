import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import type { Event } from "../../rules/events.ts";
import { nextTarget, targetsOf } from "../../rules/mission.ts";
import type { Place, Station } from "../../rules/station.ts";
import { playerAt, seatsFrom } from "../../rules/table.ts";
import { Mark } from "../glyphs.tsx";
import { seatColour } from "../looks.ts";
import { useTable } from "../table.ts";
import styles from "./Board.module.css";
import { angleOf, type Point, pointOf, polar, radiusOf, RINGS, roomWidth, sector } from "./geometry.ts";

function outline(station: Station, room: Place): string {
  if (room.kind === "panel") return "M0-40a40 40 0 1 0 .01 0Z";
  return sector(
    room.level === "outer" ? RINGS.rooms : RINGS.sites,
    angleOf(station, room),
    roomWidth(station, room),
  );
}

/** A spot near one end of a room: -1 is the anticlockwise end, and 1 the clockwise. */
function corner(station: Station, room: Place, side: number, lift = 0): Point {
  if (room.kind === "panel") return polar(44 + lift, 200 + side * 40);
  const radius = radiusOf(station, room) - (room.level === "inner" ? 12 : 2) + lift;
  return polar(radius, angleOf(station, room) + side * (roomWidth(station, room) / 2 - 1150 / radius));
}

/** Lights the next room of a seat's mission, and numbers the others. */
export function MissionMarkers({ seat }: { seat: Seat }): ReactNode {
  const { scene } = useTable();
  const { station } = scene;
  const next = nextTarget(scene, seat);
  if (next === undefined) return null;
  return (
    <g style={{ color: seatColour(seat) }}>
      <path className={styles.target} d={outline(station, station.place(next))} />
      {targetsOf(scene, seat).map((id, explosive) => {
        const { x, y } = corner(station, station.place(id), -1);
        if (playerAt(scene, seat).planted[explosive]) return null;
        return (
          <g
            key={id}
            className={clsx(styles.order, id === next && styles.next)}
            transform={`translate(${x} ${y})`}
          >
            <circle r={id === next ? 21 : 16} />
            <text y={8}>{explosive + 1}</text>
          </g>
        );
      })}
    </g>
  );
}

export function Explosives(): ReactNode {
  const { scene } = useTable();
  const { station, state } = scene;
  const crowd = new Map<string, number>();
  return seatsFrom(state, 0).flatMap((seat) =>
    targetsOf(scene, seat).map((id, explosive) => {
      if (!playerAt(scene, seat).planted[explosive]) return null;
      const nth = crowd.get(id) ?? 0;
      crowd.set(id, nth + 1);
      const point = corner(station, station.place(id), 1 - nth * 0.24, nth % 2 === 0 ? -8 : 12);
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
  const { station, state } = useTable().scene;
  const scene = event && "place" in event ? pointOf(station, station.place(event.place)) : null;
  const colour = event?.type === "planted" ? seatColour(event.seat) : "var(--danger)";
  return (
    <g>
      {state.raids.map(({ place }, index) => (
        <path key={index} className={styles.raid} d={outline(station, station.place(place))} />
      ))}
      {scene && (
        <circle
          key={event?.type}
          className={styles.ripple}
          cx={scene.x}
          cy={scene.y}
          r={120}
          stroke={colour}
        />
      )}
    </g>
  );
}
