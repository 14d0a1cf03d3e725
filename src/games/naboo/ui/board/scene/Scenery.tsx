import { memo, type ReactNode, useState } from "react";
import { SRGBColorSpace } from "three";
import { dimensionsOf, WALL } from "../../../physics/dimensions.ts";
import type { Pieces } from "../../../rules/pieces.ts";
import { buildingParts } from "../../art/buildings.ts";
import { paintPlanks } from "../../art/textures.ts";
import type { Textures } from "../use-textures.ts";
import { ModelMesh } from "./ModelMesh.tsx";

export const FLAT_ON_FLOOR = -Math.PI / 2;
const THICKNESS = 1.6;

function TexturedMaterial({ canvas }: { canvas: HTMLCanvasElement }): ReactNode {
  return (
    <meshLambertMaterial>
      <canvasTexture attach="map" args={[canvas]} colorSpace={SRGBColorSpace} anisotropy={4} />
    </meshLambertMaterial>
  );
}

/** The light, the ground, and everything that never moves. */
export const Scenery = memo(function Scenery({
  pieces,
  textures,
}: {
  pieces: Pieces;
  textures: Textures;
}): ReactNode {
  const [planks] = useState(paintPlanks);
  const dimensions = dimensionsOf(pieces);
  const { centre, size } = dimensions.ground;
  const reach = Math.max(size.x, size.z) * 0.7;
  return (
    <>
      <hemisphereLight args={["#f0f6ff", "#b39a7a", 1.65]} />
      <directionalLight
        position={[-42, 72, 72]}
        color="#fff0d6"
        intensity={2.2}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={0.12}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, 20, 220]} />
      </directionalLight>
      <mesh position={[0, -THICKNESS, centre.z]} rotation-x={FLAT_ON_FLOOR} receiveShadow>
        <planeGeometry args={[size.z * 3.2, size.z * 3.2]} />
        <TexturedMaterial canvas={planks} />
      </mesh>
      <mesh position={[0, -THICKNESS / 2 - 0.05, centre.z]} castShadow>
        <boxGeometry args={[size.x, THICKNESS, size.z]} />
        <meshLambertMaterial color="#8a6a30" />
      </mesh>
      <mesh position={[0, 0, centre.z]} rotation-x={FLAT_ON_FLOOR} receiveShadow>
        <planeGeometry args={[size.x, size.z]} />
        <TexturedMaterial canvas={textures.floor} />
      </mesh>
      <mesh position={[0, WALL.height / 2, dimensions.wallZ + 0.05]} receiveShadow>
        <planeGeometry args={[dimensions.wallWidth, WALL.height]} />
        <TexturedMaterial canvas={textures.wall} />
      </mesh>
      <mesh position={[0, WALL.rim / 2, dimensions.lipZ]}>
        <planeGeometry args={[dimensions.wallWidth, WALL.rim]} />
        <meshBasicMaterial color="#d8f6ff" opacity={0.16} transparent depthWrite={false} />
      </mesh>
      <ModelMesh of={pieces} parts={buildingParts} shine="#181818" receiveShadow />
    </>
  );
});
