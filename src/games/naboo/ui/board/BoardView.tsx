import clsx from "clsx";
import { type ReactNode, useEffect } from "react";
import { Boundary } from "../../../../widgets/Boundary.tsx";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import { useShape } from "../../../../widgets/layout/shape.ts";
import { playSound } from "../../../../widgets/sound.ts";
import { launchPoint, toyOf } from "../../physics/dimensions.ts";
import { shotSound } from "../sounds.ts";
import { movesToy } from "./poses.ts";
import { Coordinates } from "./Coordinates.tsx";
import { FigureNames } from "./FigureNames.tsx";
import { FlatBoard } from "./FlatBoard.tsx";
import { flatLensFor, type Framing, lensFor } from "./framing.ts";
import { Hotspots } from "./PlaceButtons.tsx";
import { middleOf, type Pixel, project } from "./camera.ts";
import { useGlide, useProgress } from "./motion.ts";
import { OwnerMarks } from "./OwnerMarks.tsx";
import { boxOf, keyOf, type Place, placeAt } from "./places.ts";
import { isShot } from "./shot-timing.ts";
import styles from "./BoardView.module.css";
import { pictureOf, type Staging } from "./build-picture.ts";
import { Tags } from "./Verdicts.tsx";
import { useScene } from "./use-scene.ts";
import { useTaps } from "./use-taps.ts";
import type { ZoomControl } from "./use-zoom-control.ts";
import { usePaintings } from "./use-textures.ts";
import { focusNear, zoomFor } from "./zoom.ts";

/** On a sideways phone the catapult is at the foot of the window, so a pull is invited this many pixels up. */
const ROOM_TO_PULL = 130;

interface StageProps extends Staging {
  framing: Framing;
  zoomControl?: ZoomControl;
  /** A place that makes no move has been touched. */
  onAsk?: (place: Place) => void;
  /** A move is on its way, so no spot makes another. */
  isWaiting?: boolean;
  showsOwners?: boolean;
}

/** The toy, in 3-D or flat, and the surface that is touched and pulled on. It fills a `Measured` box. */
export function Stage(props: StageProps): ReactNode {
  const { pieces, moment, framing, side, spots, aiming, zoomControl, onAsk, isWaiting } = props;
  const { event } = moment;
  const size = useBoxSize();
  const shape = useShape();
  const [scene, giveUpScene] = useScene();
  const paintings = usePaintings(pieces);
  const progress = useProgress(event && movesToy(event) ? event : null, event?.showFor ?? 0);

  const frame = { left: 0, top: 0, ...size };
  const whole = (scene === "flat" ? flatLensFor : lensFor)(pieces, framing, frame);
  const zoom = zoomFor(pieces, whole, size, spots, zoomControl?.focus ?? null);
  const taps = useTaps({ onTap: tap, onDrag: zoom.level === "in" ? drag : null, lens: zoom.lens });
  const { lens, hasArrived } = useGlide(zoom.lens, taps.isDragging);
  const picture = pictureOf(props, lens, progress);

  const reportLevel = zoomControl?.reportLevel;
  useEffect(() => reportLevel?.(zoom.level), [reportLevel, zoom.level]);
  useEffect(() => {
    if (event && isShot(event) && event.showFor > 0) playSound(shotSound(event, event.showFor / 1000));
  }, [event]);

  function zoomIn(pixel: Pixel): void {
    zoomControl?.setFocus(focusNear(pieces, whole, spots, pixel));
  }

  function drag({ left, top }: Pixel): void {
    const { centre, factor } = zoom;
    zoomControl?.setFocus({ left: centre.left - left / factor, top: centre.top - top / factor });
  }

  function tap(pixel: Pixel): void {
    if (isWaiting) return;
    const place = placeAt(pieces, moment.squares, lens, pixel);
    const move = place && spots.find((spot) => keyOf(spot) === keyOf(place))?.move;
    // What cannot be taken back is not done on a picture that is small, or still moving.
    if (move && (!move.isFinal || (hasArrived && zoom.level !== "out"))) move.make();
    else if (zoom.level === "out") zoomIn(pixel);
    else if (place && !move) onAsk?.(place);
  }

  const catapult = project(zoom.lens, {
    ...launchPoint(toyOf(pieces), side, picture.catapult.aim.offset),
    y: 2,
  });
  const lowestHandle = size.height - (shape === "sideways" ? ROOM_TO_PULL : 0);
  const isOpenToTouch = hasArrived && !isWaiting;
  return (
    <div
      className={clsx(styles.stage, (aiming || zoom.level === "in") && styles.draggable)}
      {...taps.surface}
      {...aiming?.surface}
      // Where `overflow: clip` is unknown, focusing a spot that is out of view scrolls to it.
      onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
    >
      {scene !== "flat" && (
        <div aria-hidden className={clsx(styles.layer, styles.unpacking)}>
          Setting up the board…
        </div>
      )}
      {paintings && scene === "flat" && <FlatBoard picture={picture} paintings={paintings} />}
      {paintings && typeof scene === "object" && (
        <Boundary fallback={null} onFail={giveUpScene}>
          <scene.Scene picture={picture} paintings={paintings} onFail={giveUpScene} />
        </Boundary>
      )}
      {hasArrived && <FigureNames pieces={pieces} squares={moment.squares} lens={lens} />}
      {props.showsOwners && <OwnerMarks picture={picture} />}
      {hasArrived && framing.on !== "squares" && framing.on !== "slots" && (
        <Coordinates pieces={pieces} lens={lens} />
      )}
      {!isWaiting && zoom.level !== "out" && (hasArrived || zoomControl?.focus) && (
        <Hotspots
          pieces={pieces}
          lens={lens}
          spots={spots}
          isStill={hasArrived}
          reveal={(spot) => zoomControl?.setFocus(middleOf(boxOf(pieces, whole, spot)))}
        />
      )}
      {isOpenToTouch && zoom.level === "out" && (
        <button
          type="button"
          className={styles.zoomIn}
          aria-label="Zoom in on the board"
          data-next
          onClick={() => zoomIn(middleOf(frame))}
        />
      )}
      {aiming && (
        <button
          type="button"
          className={clsx(
            styles.handle,
            aiming.isDrawn && styles.drawn,
            catapult.top > lowestHandle && styles.raised,
          )}
          style={{ left: catapult.left, top: Math.min(catapult.top, lowestHandle) }}
          aria-label="Catapult. Arrow keys aim, A and D slide, Enter shoots."
          data-first
          {...aiming.handle}
        />
      )}
      <Tags moment={moment} lens={lens} />
    </div>
  );
}
