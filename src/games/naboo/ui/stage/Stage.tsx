import clsx from "clsx";
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { playSound } from "../../../../widgets/sound.ts";
import type { Aim } from "../../physics/aim.ts";
import { launchPoint, toyOf } from "../../physics/toy.ts";
import { holderOf, sideOfSeat } from "../../rules/armies.ts";
import type { Pieces, Side } from "../../rules/pieces.ts";
import type { AimHelp } from "../../rules/shapes.ts";
import { shotSound } from "../sounds.ts";
import { actionAt, type Moment, movesToy } from "./action.ts";
import { FlatBoard } from "./FlatBoard.tsx";
import { flatLensFor, type Framing, lensFor } from "./framing.ts";
import { Hotspots, type Spot } from "./Hotspots.tsx";
import { type Box, project } from "./lens.ts";
import { useGlide, useProgress } from "./motion.ts";
import { arcOf, type Catapult, drawnArm, guideOf, type Picture, swingingArm } from "./picture.ts";
import { isShot, SWING } from "./shot-timing.ts";
import styles from "./Stage.module.css";
import { Tags } from "./Tags.tsx";
import type { Aiming } from "./useAiming.ts";
import { usePaintings } from "./usePaintings.ts";

const Scene = lazy(() => import("../scene/Scene.tsx"));

function hasWebGl(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

interface StageProps {
  pieces: Pieces;
  moment: Moment;
  framing: Framing;
  /** The part of the stage that no panel covers. */
  frame: Box;
  /** Whose pad the catapult is on. */
  side: Side;
  spots: Spot[];
  /** Given while this device may shoot. */
  aiming: Aiming | null;
  /** Where this device left its own catapult, so that it stays put while a shot is on its way. */
  restingAim?: Aim;
  help: AimHelp;
  /** A slot to light up as a target. */
  wantedSlot?: number | null;
}

function catapultOf(
  { moment: { event, shot }, side, aiming, restingAim }: StageProps,
  progress: number,
): Catapult {
  if (aiming) return { side, aim: aiming.aim, arm: drawnArm(aiming.isDrawn ? aiming.aim.power : 0) };
  if (event && isShot(event))
    return { side, aim: event.aim, arm: swingingArm(event.aim.power, progress / SWING) };
  const lastAim = shot && sideOfSeat(shot.seat) === side ? shot.aim : { offset: 0, yaw: 0, power: 0 };
  return { side, aim: restingAim && !event ? restingAim : lastAim, arm: drawnArm(0) };
}

function marksOf({ moment: { event, squares }, spots }: StageProps): Picture["marks"] {
  if (event?.type === "shot-judged") {
    return event.captured.map(({ figure }) => ({ square: squares[figure] ?? 0, mark: "judged" }));
  }
  return spots.flatMap((spot) =>
    "square" in spot && spot.mark ? [{ square: spot.square, mark: spot.mark }] : [],
  );
}

function shieldsOf({ pieces, moment: { event, squares } }: StageProps): Picture["shields"] {
  const struck = event?.type === "shot-judged" ? event.shielded.map((figure) => squares[figure]) : [];
  return pieces.zones.flatMap((zone, index) => {
    const side = holderOf(pieces, squares, zone);
    const flaring = struck.includes(zone.square) || (event?.type === "zone-taken" && event.zone === index);
    return side === null ? [] : [{ square: zone.square, side, flaring }];
  });
}

/** The toy, in 3-D or flat, and the surface that is touched and pulled on. */
export function Stage(props: StageProps): ReactNode {
  const { pieces, moment, framing, frame, side, spots, aiming, help } = props;
  const { event } = moment;
  const [isSolid, setSolid] = useState(hasWebGl);
  const paintings = usePaintings(pieces);
  const progress = useProgress(event && movesToy(event) ? event : null, event?.showFor ?? 0);
  const goal = useMemo(
    () => (isSolid ? lensFor : flatLensFor)(pieces, framing, frame),
    [isSolid, pieces, framing, frame],
  );
  const lens = useGlide(goal);

  useEffect(() => {
    if (event && isShot(event) && event.showFor > 0) playSound(shotSound(event, event.showFor / 1000));
  }, [event]);

  const catapult = catapultOf(props, progress);
  const picture: Picture = {
    ...actionAt(pieces, moment, progress),
    pieces,
    lens,
    catapult,
    arc: aiming ? arcOf(pieces, side, aiming.aim, help) : [],
    guide: aiming ? guideOf(pieces, side, aiming.aim, help) : [],
    marks: marksOf(props),
    shields: shieldsOf(props),
    litSlot: event?.type === "slot-hit" ? event.slot : (props.wantedSlot ?? null),
  };

  return (
    <div className={clsx(styles.stage, aiming && styles.armed)} {...aiming?.surface}>
      {isSolid && (
        <div aria-hidden className={clsx(styles.layer, styles.unpacking)}>
          Setting up the board…
        </div>
      )}
      {paintings && !isSolid && <FlatBoard picture={picture} paintings={paintings} />}
      {paintings && isSolid && (
        <Suspense>
          <Scene picture={picture} paintings={paintings} onLost={() => setSolid(false)} />
        </Suspense>
      )}
      <Hotspots pieces={pieces} squares={moment.squares} lens={goal} spots={spots} />
      {aiming && (
        <button
          type="button"
          className={clsx(styles.handle, aiming.isDrawn && styles.drawn)}
          style={project(goal, { ...launchPoint(toyOf(pieces), side, catapult.aim.offset), y: 2 })}
          aria-label="Catapult. Arrow keys aim, A and D slide, Enter shoots."
          data-first
          {...aiming.handle}
        />
      )}
      <Tags moment={moment} lens={lens} />
    </div>
  );
}
