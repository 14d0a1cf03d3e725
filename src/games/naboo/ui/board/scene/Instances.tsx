import { useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { type InstancedMesh, Matrix4, Vector3 } from "three";
import type { Point } from "../../../physics/dimensions.ts";

interface InstancesProps {
  points: Point[];
  most: number;
  /** Radians about x; a ring lies flat at minus a quarter turn. */
  tilt?: number;
  /** How much smaller each copy is than the one before. */
  taper?: number;
  /** The geometry and the material. */
  children: ReactNode;
}

/** One shape at many points, in one draw call. */
export function Instances({ points, most, tilt = 0, taper = 0, children }: InstancesProps): ReactNode {
  const mesh = useRef<InstancedMesh>(null);
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    if (!mesh.current) return;
    for (const [index, { x, y, z }] of points.entries()) {
      const size = new Vector3().setScalar(1 - index * taper);
      mesh.current.setMatrixAt(index, new Matrix4().makeRotationX(tilt).scale(size).setPosition(x, y, z));
    }
    mesh.current.count = points.length;
    mesh.current.instanceMatrix.needsUpdate = true;
    invalidate();
  }, [points, tilt, taper, invalidate]);
  return (
    <instancedMesh ref={mesh} args={[undefined, undefined, most]} frustumCulled={false}>
      {children}
    </instancedMesh>
  );
}
