import { best } from "../../../../engine/lists.ts";
import type { Size } from "../../../../widgets/layout/Measured.tsx";
import type { Pieces } from "../../rules/pieces.ts";
import { type Box, boxAround, type Camera, middleOf, type Pixel } from "./camera.ts";
import { boxOf, type MarkedPlace } from "./places.ts";

/** The least width and height, in pixels, of what a finger must hit. */
const TOUCH_SIZE = 44;
/** So that rounding never leaves a place too small. */
const SPARE = 1;
/** How far past the outermost squares the view can go, which leaves room for their letters and numbers. */
const MARGIN = 20;

/** What the player has asked to see: everything, or what is around a pixel of that whole picture. */
export type Focus = "whole" | Pixel;

/**
 * - `none`: every place is large enough as it is
 * - `out`: the whole board is shown, too small to make a move on
 * - `in`: part of it is shown, large enough
 */
export type ZoomLevel = "none" | "out" | "in";

export interface Zoom {
  level: ZoomLevel;
  camera: Camera;
  /** The pixel of the whole picture that is in the middle, and how many times it is enlarged. */
  centre: Pixel;
  factor: number;
}

function around(boxes: Box[]): Box {
  return boxAround(
    boxes.flatMap(({ left, top, width, height }) => [
      { left, top },
      { left: left + width, top: top + height },
    ]),
  );
}

/** The nearest middle for a window of this length that stays within a range, or else is centred on it. */
function keptWithin(middle: number, length: number, from: number, span: number): number {
  if (length >= span) return from + span / 2;
  return Math.min(from + span - length / 2, Math.max(from + length / 2, middle));
}

/** All that is wanted if it fits. Otherwise the picked figure, with as much as fits of the way to the palace. */
function naturalFocus(wanted: Box, picked: Box | undefined, seen: Size): Focus {
  if (wanted.width <= seen.width && wanted.height <= seen.height) return middleOf(wanted);
  if (!picked) return "whole";
  const top = Math.max(wanted.top, picked.top + picked.height - seen.height);
  return {
    left: keptWithin(middleOf(picked).left, seen.width, wanted.left, wanted.width),
    top: top + seen.height / 2,
  };
}

/** Enlarges the picture that `whole` takes until every place that makes a move is large enough to touch. */
export function zoomFor(
  pieces: Pieces,
  whole: Camera,
  size: Size,
  places: MarkedPlace[],
  asked: Focus | null,
): Zoom {
  const boxesOf = (some: MarkedPlace[]): Box[] => some.map((place) => boxOf(pieces, whole, place));
  const unzoomed = { camera: whole, centre: { left: size.width / 2, top: size.height / 2 }, factor: 1 };
  const wanted = boxesOf(places.filter(({ isWanted }) => isWanted));
  const sides = boxesOf(places.filter(({ move }) => move)).flatMap(({ width, height }) => [width, height]);
  const factor = (TOUCH_SIZE + SPARE) / Math.min(...sides);
  if (wanted.length === 0 || factor <= 1) return { ...unzoomed, level: "none" };

  const seen = { width: size.width / factor, height: size.height / factor };
  const [picked] = boxesOf(places.filter(({ mark }) => mark === "chosen"));
  const focus = asked ?? naturalFocus(around(wanted), picked, seen);
  if (focus === "whole") return { ...unzoomed, level: "out" };

  const corners = [0, pieces.columns - 1].flatMap((column) => [
    boxOf(pieces, whole, { square: column }),
    boxOf(pieces, whole, { square: column + (pieces.rows - 1) * pieces.columns }),
  ]);
  const all = around(places.some((place) => "slot" in place) ? wanted : corners);
  const margin = MARGIN / factor;
  const centre = {
    left: keptWithin(focus.left, seen.width, all.left - margin, all.width + 2 * margin),
    top: keptWithin(focus.top, seen.height, all.top - margin, all.height + 2 * margin),
  };
  const camera = {
    ...whole,
    scale: whole.scale * factor,
    left: size.width / 2 + (whole.left - centre.left) * factor,
    top: size.height / 2 + (whole.top - centre.top) * factor,
  };
  return { level: "in", camera, centre, factor };
}

/** The middle of the nearest place that makes a move, so that zooming in always brings one into view. */
export function focusNear(pieces: Pieces, whole: Camera, places: MarkedPlace[], { left, top }: Pixel): Pixel {
  const middles = places.filter(({ move }) => move).map((place) => middleOf(boxOf(pieces, whole, place)));
  return best(middles, (middle) => -Math.hypot(middle.left - left, middle.top - top));
}

export function isInView({ left, top, width, height }: Box, size: Size): boolean {
  const rounding = 0.01;
  return Math.min(left, top, size.width - left - width, size.height - top - height) >= -rounding;
}
