import { best } from "../../../../engine/lists.ts";
import type { Size } from "../../../../widgets/layout/Measured.tsx";
import type { Point } from "./geometry.ts";

export interface Box extends Size {
  left: number;
  top: number;
}

interface Tag {
  pin: Box;
  /** A pin with nothing to say has none. */
  size: Size | null;
  isImportant: boolean;
}

/** Where along a pin's edge a tag may lie: 0 is flush with one end, and 1 with the other. */
const ALIGNMENTS = [0.5, 0, 1];

export function overlaps(a: Box, b: Box): boolean {
  const isAcross = a.left < b.left + b.width && b.left < a.left + a.width;
  return isAcross && a.top < b.top + b.height && b.top < a.top + a.height;
}

/** The boxes of a size that touch a pin, each moved inside the board. */
function around(pin: Box, { width, height }: Size, side: number): Box[] {
  const corners = ALIGNMENTS.flatMap((share) => {
    const left = pin.left + (pin.width - width) * share;
    const top = pin.top + (pin.height - height) * share;
    return [
      { left, top: pin.top - height },
      { left, top: pin.top + pin.height },
      { left: pin.left - width, top },
      { left: pin.left + pin.width, top },
    ];
  });
  return corners.map(({ left, top }) => ({
    left: Math.max(0, Math.min(side - width, left)),
    top: Math.max(0, Math.min(side - height, top)),
    width,
    height,
  }));
}

function middleOf({ left, top, width, height }: Box): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

/** A tag is best clear of the figures, far from other pins, and level with its own. */
function merit(box: Box, pin: Box, pins: Box[], figures: Point[]): number {
  const reach = pin.width / 4;
  const hidden = figures.filter(({ x, y }) =>
    overlaps(box, { left: x - reach, top: y - reach, width: reach * 2, height: reach * 2 }),
  );
  const halo = {
    left: box.left - reach,
    top: box.top - reach,
    width: box.width + reach * 2,
    height: box.height + reach * 2,
  };
  const touched = pins.filter((other) => other !== pin && overlaps(halo, other));
  const [own, its] = [middleOf(pin), middleOf(box)];
  const skew = Math.min(Math.abs(own.x - its.x), Math.abs(own.y - its.y)) / pin.width;
  return -3 * hidden.length - 2 * touched.length - skew;
}

/**
 * Puts each tag beside its pin, on a board of `side` pixels, so that it covers no pin and no other tag. The
 * important ones choose first, and one that finds no room is left out.
 */
export function placeTags(tags: Tag[], side: number, figures: Point[]): (Box | undefined)[] {
  const pins = tags.map(({ pin }) => pin);
  const placed = new Map<Tag, Box>();
  for (const tag of tags.toSorted((a, b) => Number(b.isImportant) - Number(a.isImportant))) {
    if (!tag.size) continue;
    const taken = [...pins, ...placed.values()];
    const free = around(tag.pin, tag.size, side).filter(
      (box) => !taken.some((other) => overlaps(box, other)),
    );
    if (free.length > 0)
      placed.set(
        tag,
        best(free, (box) => merit(box, tag.pin, pins, figures)),
      );
  }
  return tags.map((tag) => placed.get(tag));
}
