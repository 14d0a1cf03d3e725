import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Part } from "../../art/parts.ts";

const UP = new Vector3(0, 1, 0);

function roundness(radius: number): number {
  return Math.min(24, 6 + Math.round(radius * 12));
}

function shapeOf(part: Part): BufferGeometry {
  if (part.shape === "limb") {
    const [radius, endRadius] = part.radii;
    const span = new Vector3(...part.to).sub(new Vector3(...part.from));
    return new CylinderGeometry(endRadius, radius, span.length(), roundness(radius))
      .translate(0, span.length() / 2, 0)
      .applyQuaternion(new Quaternion().setFromUnitVectors(UP, span.normalize()))
      .translate(...part.from);
  }
  const sides = roundness(Math.min(...part.half));
  const unit =
    part.shape === "ball" ? new SphereGeometry(1, sides, Math.ceil(sides * 0.6)) : new BoxGeometry(2, 2, 2);
  return unit.scale(...part.half).translate(...part.centre);
}

/** One geometry with its colours in its vertices, so that a whole model is one draw call. */
export function geometryOf(parts: Part[]): BufferGeometry {
  return mergeGeometries(
    parts.map((part) => {
      const shape = shapeOf(part);
      const colour = new Color(part.colour);
      const colours = new Float32Array(shape.getAttribute("position").count * 3);
      for (let offset = 0; offset < colours.length; offset += 3) colour.toArray(colours, offset);
      return shape.setAttribute("color", new BufferAttribute(colours, 3));
    }),
  );
}
