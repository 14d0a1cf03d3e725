import clsx from "clsx";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import type { OwnSeat, Shown } from "../../../../widgets/screen.ts";
import type { Event } from "../../rules/events.ts";
import { label } from "../../rules/labels.ts";
import { check, wayBarred } from "../../rules/refusals.ts";
import type { DeathStar } from "../../rules/state.ts";
import { Glyph } from "../glyphs.tsx";
import { seatColour } from "../looks.ts";
import { placeNote, prospect } from "../notes.ts";
import { useTable } from "../table.ts";
import styles from "./Board.module.css";
import { Core } from "./Core.tsx";
import type { Destination } from "./destinations.ts";
import { nearestPlace, type Point, pointOf, SIZE, spreadOut } from "./geometry.ts";
import { Hull } from "./Hull.tsx";
import { Alerts, Explosives, MissionMarkers } from "./Markers.tsx";
import { Tokens } from "./Tokens.tsx";

interface BoardProps {
  event: Shown<Event> | null;
  /** Whose mission is lit. */
  focus: Seat;
  lit: Destination[];
  /** The seat on this device that may take one of the lit moves. */
  mover: OwnSeat<DeathStar> | undefined;
  children?: ReactNode;
}

const TOUCH = 46;
const VIEW_BOX = `${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`;

function line(points: Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

export function Board({ event, focus, lit, mover, children }: BoardProps): ReactNode {
  const { scene, players, explain } = useTable();
  const { station, state } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(SIZE);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width || SIZE));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const spots = lit.map(({ place }) => pointOf(station, place, state.rotation));
  const pins = spreadOut(spots, Math.max(62, (TOUCH * SIZE) / width));

  function touch({ clientX, clientY, currentTarget }: MouseEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width - 0.5) * SIZE;
    const y = ((clientY - box.top) / box.height - 0.5) * SIZE;
    const place = nearestPlace(station, { x, y }, state.rotation);
    const there = mover?.moves.filter(({ action }) => "to" in action && action.to === place.id) ?? [];
    if (there.length === 1) return mover?.act(at(there, 0).action);
    const piece = place.kind === "terminal" ? "droid" : "figure";
    const banishing = state.choices[0]?.kind === "banish";
    const refusal = mover
      ? check(
          scene,
          mover.seat,
          banishing ? { type: "banish", to: place.id } : { type: "move", piece, to: place.id },
        )
      : place.kind === "tower" || place.level === "core"
        ? wayBarred(scene, focus, place)
        : undefined;
    explain(placeNote(scene, players, place, refusal));
  }

  return (
    <div className={styles.frame} ref={frame}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <Hull station={station} innerOpen={state.innerOpen} />
      </svg>
      <svg viewBox={VIEW_BOX} className={styles.live} role="img" aria-label="The station" onClick={touch}>
        <Core />
        <MissionMarkers seat={focus} />
        <Explosives />
        <Alerts event={event} />
        {lit.map(({ seat, piece, place, path }, index) => (
          <g
            key={`${piece} ${place.id}`}
            className={clsx(styles.way, styles[piece])}
            stroke={seatColour(seat)}
          >
            <polyline points={line(path.map((step) => pointOf(station, step, state.rotation)))} />
            <polyline points={line([at(spots, index), at(pins, index)])} />
          </g>
        ))}
        <Tokens event={event} />
      </svg>
      {lit.map(({ action, seat, piece, place, glyph }, index) => {
        const { x, y } = at(pins, index);
        const style = { left: `${50 + x / 10}%`, top: `${50 + y / 10}%`, "--seat": seatColour(seat) };
        const className = clsx(styles.pin, styles[glyph]);
        const key = `${piece} ${place.id}`;
        return mover ? (
          <button
            key={key}
            type="button"
            className={className}
            style={style}
            data-next
            aria-label={label(scene, seat, action)}
            title={action.type === "move" ? prospect(scene, players, seat, piece, place) : undefined}
            onClick={() => mover.act(action)}
          >
            <span>
              <Glyph name={glyph} />
            </span>
          </button>
        ) : (
          <div key={key} className={className} style={style} aria-hidden="true">
            <span>{index + 1}</span>
          </div>
        );
      })}
      {children}
    </div>
  );
}
