import clsx from "clsx";
import { type ReactNode, useEffect } from "react";
import { Boundary } from "../../../../widgets/Boundary.tsx";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import { useShape } from "../../../../widgets/layout/shape.ts";
import { playSound } from "../../../../widgets/sound.ts";
import { prefersStillness } from "../../../../widgets/stillness.ts";
import { dimensionsOf, launchPoint } from "../../physics/dimensions.ts";
import { BOARD } from "../../text/screen.ts";
import { shotSound } from "../sounds.ts";
import styles from "./BoardView.module.css";
import { type BoardContent, pictureOf } from "./build-picture.ts";
import { middleOf, type Pixel, project } from "./camera.ts";
import { Coordinates } from "./Coordinates.tsx";
import { FigureNames } from "./FigureNames.tsx";
import { FlatBoard } from "./FlatBoard.tsx";
import { cameraFor, flatCameraFor, type Framing } from "./framing.ts";
import { useGlide, useProgress } from "./motion.ts";
import { type Arrow, MoveArrow } from "./MoveArrow.tsx";
import { OwnerMarks } from "./OwnerMarks.tsx";
import { PlaceButtons } from "./PlaceButtons.tsx";
import { boxOf, keyOf, type Place, placeAt } from "./places.ts";
import { movesAnything } from "./poses.ts";
import { shotCamera } from "./shot-camera.ts";
import { isShot } from "./shot-timing.ts";
import { useSmoothedAim } from "./use-live-aim.ts";
import { useScene } from "./use-scene.ts";
import { useTaps } from "./use-taps.ts";
import { useTextures } from "./use-textures.ts";
import type { ZoomControl } from "./use-zoom-control.ts";
import { Verdicts } from "./Verdicts.tsx";
import { focusNear, zoomFor } from "./zoom.ts";

/** On a sideways phone the catapult is at the foot of the window, so a pull is invited this many pixels up. */
const ROOM_TO_PULL = 130;

interface BoardViewProps extends BoardContent {
  framing: Framing;
  zoomControl?: ZoomControl;
  /** A place that makes no move has been touched. */
  onAsk?: (place: Place) => void;
  /** A move is on its way, so no touch makes another. */
  isWaiting?: boolean;
  showsOwners?: boolean;
  /** Marks a move in a review. */
  arrow?: Arrow | null;
}

/** The board and the wall, in 3-D or flat, and the surface that is touched and pulled on. It fills a `Measured` box. */
export function BoardView(props: BoardViewProps): ReactNode {
  const { pieces, moment, framing, side, places, aiming, zoomControl, onAsk, isWaiting } = props;
  const { event } = moment;
  const size = useBoxSize();
  const shape = useShape();
  const [scene, giveUpScene] = useScene();
  const textures = useTextures(pieces);
  const progress = useProgress(event && movesAnything(event) ? event : null, event?.showFor ?? 0);

  const frame = { left: 0, top: 0, ...size };
  const whole = (scene === "flat" ? flatCameraFor : cameraFor)(pieces, framing, frame);
  const zoom = zoomFor(pieces, whole, size, places, zoomControl?.focus ?? null);
  const taps = useTaps({ onTap: tap, onDrag: zoom.level === "in" ? drag : null, camera: zoom.camera });
  const mayFollow = event !== null && event.showFor > 0 && !prefersStillness();
  const following = mayFollow ? shotCamera(pieces, moment, progress, whole, frame) : null;
  const { camera, hasArrived } = useGlide(following ?? zoom.camera, taps.isDragging, following && event);
  const othersAim = useSmoothedAim(props.othersAim ?? null);
  const picture = pictureOf({ ...props, othersAim }, camera, progress);
  const windsUp = moment.windUpFrom !== undefined;

  const reportLevel = zoomControl?.reportLevel;
  useEffect(() => reportLevel?.(zoom.level), [reportLevel, zoom.level]);
  useEffect(() => {
    if (event && isShot(event) && event.showFor > 0)
      playSound(shotSound(event, event.showFor / 1000, windsUp));
  }, [event, windsUp]);

  function zoomIn(pixel: Pixel): void {
    zoomControl?.setFocus(focusNear(pieces, whole, places, pixel));
  }

  function drag({ left, top }: Pixel): void {
    const { centre, factor } = zoom;
    zoomControl?.dragFocus({ left: centre.left - left / factor, top: centre.top - top / factor });
  }

  function tap(pixel: Pixel): void {
    if (isWaiting) return;
    const place = placeAt(pieces, moment.squares, camera, pixel);
    const move = place && places.find((marked) => keyOf(marked) === keyOf(place))?.move;
    // What cannot be taken back is not done on a picture that is small, or still moving.
    if (move && (!move.isFinal || (hasArrived && zoom.level !== "out"))) move.make();
    else if (zoom.level === "out") zoomIn(pixel);
    else if (place && !move) onAsk?.(place);
  }

  const catapult = project(zoom.camera, {
    ...launchPoint(dimensionsOf(pieces), side, picture.catapult.aim.offset),
    y: 2,
  });
  const lowestHandle = size.height - (shape === "sideways" ? ROOM_TO_PULL : 0);
  const isOpenToTouch = hasArrived && !isWaiting;
  return (
    <div
      className={clsx(styles.view, (aiming || zoom.level === "in") && styles.draggable)}
      {...taps.surface}
      {...aiming?.surface}
      // Where `overflow: clip` is unknown, focusing a button that is out of view scrolls to it.
      onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
    >
      {scene !== "flat" && (
        <div aria-hidden className={clsx(styles.layer, styles.loading)}>
          {BOARD.loading}
        </div>
      )}
      {textures && scene === "flat" && <FlatBoard picture={picture} textures={textures} />}
      {textures && typeof scene === "object" && (
        <Boundary fallback={null} onFail={giveUpScene}>
          <scene.Scene picture={picture} textures={textures} onFail={giveUpScene} />
        </Boundary>
      )}
      {hasArrived && <FigureNames pieces={pieces} squares={moment.squares} camera={camera} />}
      {props.showsOwners && <OwnerMarks picture={picture} />}
      {hasArrived && framing.on !== "squares" && framing.on !== "slots" && (
        <Coordinates pieces={pieces} camera={camera} />
      )}
      {!isWaiting && zoom.level !== "out" && (hasArrived || zoomControl?.focus) && (
        <PlaceButtons
          pieces={pieces}
          camera={camera}
          places={places}
          isStill={hasArrived}
          reveal={(marked) => zoomControl?.setFocus(middleOf(boxOf(pieces, whole, marked)))}
        />
      )}
      {isOpenToTouch && zoom.level === "out" && (
        <button
          type="button"
          className={styles.zoomIn}
          aria-label={BOARD.zoomIn}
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
          aria-label={BOARD.catapult}
          data-first
          {...aiming.handle}
        />
      )}
      {props.arrow && <MoveArrow pieces={pieces} camera={camera} arrow={props.arrow} />}
      <Verdicts moment={moment} camera={camera} />
    </div>
  );
}
