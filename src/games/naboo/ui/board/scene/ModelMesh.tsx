import type { ThreeElements } from "@react-three/fiber";
import { type ReactNode, useEffect, useMemo } from "react";
import type { Part } from "../../art/parts.ts";
import { geometryOf } from "./geometry.ts";

type ModelMeshProps<Subject> = ThreeElements["mesh"] & {
  of: Subject;
  parts: (subject: Subject) => Part[];
  shine?: string;
};

/** A model as one mesh, which shines like plastic. */
export function ModelMesh<Subject>({
  of,
  parts,
  shine = "#777",
  ...mesh
}: ModelMeshProps<Subject>): ReactNode {
  const geometry = useMemo(() => geometryOf(parts(of)), [parts, of]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh geometry={geometry} castShadow {...mesh}>
      <meshPhongMaterial vertexColors specular={shine} shininess={45} />
    </mesh>
  );
}
