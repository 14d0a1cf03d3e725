import type { ThreeElements } from "@react-three/fiber";
import { type ReactNode, useEffect, useMemo } from "react";
import type { Part } from "../../art/parts.ts";
import { geometryOf } from "./geometry.ts";

type MouldingProps<Subject> = ThreeElements["mesh"] & {
  of: Subject;
  parts: (subject: Subject) => Part[];
  shine?: string;
};

/** A model in plastic. */
export function Moulding<Subject>({ of, parts, shine = "#777", ...mesh }: MouldingProps<Subject>): ReactNode {
  const geometry = useMemo(() => geometryOf(parts(of)), [parts, of]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh geometry={geometry} castShadow {...mesh}>
      <meshPhongMaterial vertexColors specular={shine} shininess={45} />
    </mesh>
  );
}
