import { motion } from "motion/react";
import type { ReactNode } from "react";
import type { Seat } from "../../../../engine/game.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import type { Event } from "../../rules/events.ts";
import type { Piece, Scene } from "../../rules/state.ts";
import { playerAt, seatsFrom } from "../../rules/table.ts";
import { Mark } from "../glyphs.tsx";
import { badge, seatColour } from "../looks.ts";
import { useTable } from "../table.ts";
import styles from "./Board.module.css";
import { angleOf, type Point, pointOf, polar, radiusOf } from "./geometry.ts";

type Token = { place: string } & ({ piece: Piece; seat: Seat } | { piece: "trooper"; seat: null });

/** Pieces that share a room stand in a row along it. Those that share a space huddle round it. */
function standingPoint({ station, state }: Scene, id: string, nth: number, crowd: number): Point {
  const place = station.place(id);
  const centre = pointOf(station, place, state.rotation);
  if (crowd === 1) return centre;
  if (station.rooms.includes(place)) {
    const radius = radiusOf(station, place);
    const pitch = Math.min(46, (place.level === "outer" ? 150 : 70) / (crowd - 1));
    return polar(radius, angleOf(station, place) + (((nth - (crowd - 1) / 2) * pitch) / radius) * 57.3);
  }
  const offset = polar(14 + crowd * 2, angleOf(station, place, state.rotation) + (360 * nth) / crowd);
  return { x: centre.x + offset.x, y: centre.y + offset.y };
}

function walked(event: Event | null, { piece, seat }: Token): string[] {
  if (event?.type === "trooper-moved") return piece === "trooper" ? event.path : [];
  return event?.type === "moved" && event.seat === seat && event.piece === piece ? event.path : [];
}

function Figure({ seat }: { seat: Seat }): ReactNode {
  const { scene, players } = useTable();
  const isPupil = scene.state.pupil === seat;
  const colour = seatColour(seat);
  return (
    <>
      {scene.state.started && scene.state.turn.seat === seat && (
        <circle r={35} className={styles.halo} stroke={colour} />
      )}
      {isPupil ? (
        <path
          d="M0-38 24-14 31 27H-31L-24-14Z"
          fill="#16060a"
          stroke="#ff3b3b"
          strokeWidth={5}
          strokeLinejoin="round"
        />
      ) : (
        <circle r={26} fill={colour} stroke="#05070e" strokeWidth={4} />
      )}
      {!isPupil && <path d="M-19-9a21 21 0 0 1 38 0 40 40 0 0 0-38 0Z" fill="#fff" opacity={0.55} />}
      <text className={styles.badge} y={isPupil ? 15 : 11} fill={isPupil ? colour : "#0a0d16"}>
        {badge(players, seat)}
      </text>
      {playerAt(scene, seat).detained && (
        <path d="M-15-28v56M0-30v60M15-28v56" stroke="#ff5a52" strokeWidth={4} />
      )}
    </>
  );
}

function Drawing({ token }: { token: Token }): ReactNode {
  const { scene, players } = useTable();
  if (token.piece === "trooper") {
    return (
      <>
        <circle r={29} fill="#05070e" stroke="#fff" strokeWidth={3} />
        <Mark name="trooper" size={44} fill="#fff" />
      </>
    );
  }
  if (token.piece === "figure") return <Figure seat={token.seat} />;
  const colour = seatColour(token.seat);
  return (
    <g opacity={playerAt(scene, token.seat).droidActive ? 1 : 0.6}>
      <rect x={-21} y={-22} width={42} height={44} rx={12} fill="#05070e" stroke={colour} strokeWidth={2} />
      <Mark name="droid" size={36} fill={colour} />
      <rect x={-8} y={-2} width={16} height={14} fill={colour} />
      <text className={styles.badge} y={11} fill="#0a0d16" style={{ fontSize: 16 }}>
        {badge(players, token.seat)}
      </text>
    </g>
  );
}

export function Tokens({ event }: { event: Shown<Event> | null }): ReactNode {
  const { scene } = useTable();
  const { station, state } = scene;
  const seats = seatsFrom(state, 0);
  const tokens: Token[] = [
    ...seats.map((seat): Token => ({ piece: "droid", seat, place: playerAt(scene, seat).droid })),
    { piece: "trooper", seat: null, place: state.trooper },
    ...seats.map((seat): Token => ({ piece: "figure", seat, place: playerAt(scene, seat).figure })),
  ];
  return tokens.map((token) => {
    const crowd = tokens.filter(({ place }) => place === token.place);
    const end = standingPoint(scene, token.place, crowd.indexOf(token), crowd.length);
    const way = walked(event, token)
      .slice(0, -1)
      .map((id) => pointOf(station, station.place(id), state.rotation));
    const path = { x: [...way, end].map(({ x }) => x), y: [...way, end].map(({ y }) => y) };
    return (
      <motion.g
        key={`${token.piece} ${token.seat}`}
        initial={false}
        animate={way.length > 0 ? path : { x: end.x, y: end.y }}
        transition={{ duration: way.length > 0 ? ((event?.showFor ?? 0) * 0.9) / 1000 : 0.3, ease: "linear" }}
      >
        <Drawing token={token} />
      </motion.g>
    );
  });
}
