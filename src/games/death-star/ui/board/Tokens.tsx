import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { NamedPlayer, Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import type { Shown } from "../../../../widgets/screen.ts";
import { prefersStillness } from "../../../../widgets/stillness.ts";
import type { Event, Piece, Situation } from "../../rules/state.ts";
import { playerAt, seatsFrom } from "../../rules/public-state.ts";
import { badge, seatColour } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import styles from "./Board.module.css";
import { type Point, pointOf } from "./geometry.ts";
import { LETTER_SIZE, Pawn, PAWN_WIDTH, type PawnProps } from "./Pawn.tsx";
import { tokenSpots } from "./token-spots.ts";

type Token = { place: string } & ({ piece: Piece; seat: Seat } | { piece: "trooper"; seat: null });

/** On a TV, figures are this much larger, so that their faces show from a sofa. */
const TV_SCALE = 1.3;

function walked(event: Event | null, { piece, seat }: Token): string[] {
  if (event?.type === "trooper-moved") return piece === "trooper" ? event.path : [];
  return event?.type === "moved" && event.seat === seat && event.piece === piece ? event.path : [];
}

function pawnFor(
  situation: Situation,
  players: NamedPlayer[],
  { piece, seat }: Token,
): Omit<PawnProps, "scale"> {
  if (seat === null)
    return { kind: "trooper", colour: "#fff", letter: "", state: "plain", isDetained: false };
  const { started, turn, pupil } = situation.state;
  const { droidActive, detained } = playerAt(situation, seat);
  const own = { colour: seatColour(seat), letter: badge(players, seat) };
  if (piece === "droid")
    return { ...own, kind: "droid", state: droidActive ? "plain" : "asleep", isDetained: false };
  const state = started && turn.seat === seat ? "current" : "plain";
  const { portrait } = at(players, seat);
  return { ...own, portrait, kind: seat === pupil ? "pupil" : "rebel", state, isDetained: detained };
}

/** A token's box is 100 units of the drawing across, so a unit is one per cent of it. */
function placed({ x, y }: Point): { transform: string } {
  return { transform: `translate(${x.toFixed(1)}%, ${y.toFixed(1)}%)` };
}

interface WalkerProps {
  /** The points that it passes while `event` is shown, if any, and last where it stands. */
  way: Point[];
  event: Shown<Event> | null;
  children: ReactNode;
}

/** Each piece has a box of its own, which the browser can move without painting the board again. */
function Walker({ way, event, children }: WalkerProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const walk = useEffectEvent((duration: number) => {
    if (way.length === 1 || prefersStillness()) return undefined;
    for (const slide of box.current?.getAnimations() ?? []) slide.cancel();
    return box.current?.animate(way.map(placed), duration);
  });
  useLayoutEffect(() => {
    const animation = event ? walk(event.showFor * 0.9) : undefined;
    return () => animation?.cancel();
  }, [event]);
  return (
    <div ref={box} className={styles.token} style={placed(at(way, way.length - 1))}>
      {children}
    </div>
  );
}

interface TokensProps {
  event: Shown<Event> | null;
  least: number;
  isTv: boolean;
}

export function Tokens({ event, least, isTv }: TokensProps): ReactNode {
  const { situation, players } = useScreenContext();
  const { station, state } = situation;
  const seats = seatsFrom(state, 0);
  const tokens: Token[] = [
    ...seats.map((seat): Token => ({ piece: "droid", seat, place: playerAt(situation, seat).droid })),
    { piece: "trooper", seat: null, place: state.trooper },
    ...seats.map((seat): Token => ({ piece: "figure", seat, place: playerAt(situation, seat).figure })),
  ];
  const leastWidth = (PAWN_WIDTH * least) / LETTER_SIZE;
  return tokens.map((token) => {
    const crowd = tokens.filter(({ place }) => place === token.place);
    const isLarge = isTv && crowd.some(({ piece }) => piece !== "droid");
    const widest = Math.max(PAWN_WIDTH * (isLarge ? TV_SCALE : 1), leastWidth);
    const spots = tokenSpots(station, station.place(token.place), state.rotation, crowd.length, widest);
    const end = at(spots, crowd.indexOf(token));
    const passed = walked(event, token).slice(0, -1);
    const way = [...passed.map((id) => pointOf(station, station.place(id), state.rotation)), end];
    const pawn = pawnFor(situation, players, token);
    return (
      <Walker key={`${token.piece} ${token.seat}`} way={way} event={event}>
        <Pawn {...pawn} letter={end.width < leastWidth ? "" : pawn.letter} scale={end.width / PAWN_WIDTH} />
      </Walker>
    );
  });
}
