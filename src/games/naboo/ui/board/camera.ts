import type { Point } from "../../physics/dimensions.ts";

/** A camera that looks along the board from the players' end, and where its picture lies on the screen. */
export interface Camera extends Point {
  /** In radians below level. The camera's x, y and z are the point it looks at. */
  pitch: number;
  /** In radians: how far round to the right the camera stands. Only a replay is seen from the side. */
  turn: number;
  distance: number;
  /** Pixels a centimetre at that point, and the pixel it appears at. */
  scale: number;
  left: number;
  top: number;
  /** How many times wider than true the picture is. Only the flat board is ever stretched. */
  stretch: number;
}

export type Pixel = { left: number; top: number };

export type Box = Pixel & { width: number; height: number };

/** From this far away there is no perspective to speak of, which is how the flat board is seen. */
export const FLAT_DISTANCE = 100_000;

export function isFlat({ distance }: Camera): boolean {
  return distance === FLAT_DISTANCE;
}

export function middleOf({ left, top, width, height }: Box): Pixel {
  return { left: left + width / 2, top: top + height / 2 };
}

export function contains({ left, top, width, height }: Box, pixel: Pixel): boolean {
  return pixel.left >= left && pixel.left < left + width && pixel.top >= top && pixel.top < top + height;
}

export function eyeOf({ x, y, z, pitch, turn, distance }: Camera): Point {
  const level = distance * Math.cos(pitch);
  return { x: x + level * Math.sin(turn), y: y + distance * Math.sin(pitch), z: z + level * Math.cos(turn) };
}

export function project(camera: Camera, point: Point): Pixel {
  const [x, up, z] = [point.x - camera.x, point.y - camera.y, point.z - camera.z];
  const across = x * Math.cos(camera.turn) - z * Math.sin(camera.turn);
  const out = x * Math.sin(camera.turn) + z * Math.cos(camera.turn);
  const [sine, cosine] = [Math.sin(camera.pitch), Math.cos(camera.pitch)];
  const scale = (camera.scale * camera.distance) / (camera.distance - up * sine - out * cosine);
  return {
    left: camera.left + across * scale * camera.stretch,
    top: camera.top - (up * cosine - out * sine) * scale,
  };
}

export function boxAround(pixels: Pixel[]): Box {
  const [lefts, tops] = [pixels.map(({ left }) => left), pixels.map(({ top }) => top)];
  const [left, top] = [Math.min(...lefts), Math.min(...tops)];
  return { left, top, width: Math.max(...lefts) - left, height: Math.max(...tops) - top };
}

function middle(values: number[]): number {
  return (Math.min(...values) + Math.max(...values)) / 2;
}

/** The camera that shows all the points as large as the frame allows. */
export function cameraFitting(
  points: Point[],
  degrees: number,
  distance: number,
  frame: Box,
  turn = 0,
): Camera {
  const target = { x: middle(points.map(({ x }) => x)), y: 0, z: middle(points.map(({ z }) => z)) };
  const unit = {
    ...target,
    pitch: (degrees * Math.PI) / 180,
    turn,
    distance,
    scale: 1,
    left: 0,
    top: 0,
    stretch: 1,
  };
  const seen = boxAround(points.map((point) => project(unit, point)));
  const scale = Math.max(0.1, Math.min(frame.width / seen.width, frame.height / seen.height));
  return {
    ...unit,
    scale,
    left: frame.left + frame.width / 2 - (seen.left + seen.width / 2) * scale,
    top: frame.top + frame.height / 2 - (seen.top + seen.height / 2) * scale,
  };
}

export function cameraBetween(from: Camera, to: Camera, share: number): Camera {
  const camera = { ...to };
  for (const key of [
    "x",
    "y",
    "z",
    "pitch",
    "turn",
    "distance",
    "scale",
    "left",
    "top",
    "stretch",
  ] as const) {
    camera[key] = from[key] + (to[key] - from[key]) * share;
  }
  return camera;
}
