import { Canvas, useThree } from "@react-three/fiber";
import { memo, type ReactNode, useLayoutEffect } from "react";
import { AdditiveBlending, MathUtils, Quaternion, WebGLRenderer, type WebGLRendererParameters } from "three";
import { at } from "../../../../../engine/lists.ts";
import {
  dimensionsOf,
  launchPoint,
  type Point,
  slotX,
  SPHERE_RADIUS,
  squareCentre,
  WALL,
} from "../../../physics/dimensions.ts";
import { BOARD } from "../../../text/screen.ts";
import { armParts, CUP, frameParts, PIVOT } from "../../art/catapult.ts";
import { figureParts } from "../../art/figures.ts";
import { ENERGY, NIGHT, SIDE_COLOURS, SPARK } from "../../art/palette.ts";
import type { Triple } from "../../art/parts.ts";
import { type Camera, eyeOf } from "../camera.ts";
import { ARC_DOTS, edgeOf, type MarkLook, MARK_LOOKS, MARKS, type Picture } from "../picture.ts";
import { MOST_SPARKS, TRAIL_DOTS } from "../poses.ts";
import type { Textures } from "../use-textures.ts";
import { Instances } from "./Instances.tsx";
import { ModelMesh } from "./ModelMesh.tsx";
import { FLAT_ON_FLOOR, Scenery } from "./Scenery.tsx";

const NEAR = 8;
const FAR = 700;

/** Points the camera so that it agrees, pixel for pixel, with `project`. */
function SceneCamera({ camera }: { camera: Camera }): ReactNode {
  const { camera: threeCamera, size, invalidate } = useThree();
  useLayoutEffect(() => {
    const pixel = NEAR / (camera.scale * camera.distance);
    const [left, top] = [-camera.left * pixel, camera.top * pixel];
    threeCamera.position.copy(eyeOf(camera));
    threeCamera.lookAt(camera.x, camera.y, camera.z);
    threeCamera.projectionMatrix.makePerspective(
      left,
      left + size.width * pixel,
      top,
      top - size.height * pixel,
      NEAR,
      FAR,
    );
    invalidate();
  }, [camera, threeCamera, size, invalidate]);
  return null;
}

function Sphere({ at }: { at: Triple }): ReactNode {
  return (
    <mesh position={at} castShadow>
      <sphereGeometry args={[SPHERE_RADIUS, 20, 14]} />
      <meshPhongMaterial color="#2aa8ff" emissive="#1c8fd0" specular="#fff" shininess={70} />
      <mesh>
        <sphereGeometry args={[SPHERE_RADIUS * 1.35, 20, 14]} />
        <Glow colour={ENERGY} strength={0.25} />
      </mesh>
    </mesh>
  );
}

function Glow({ colour, strength }: { colour: string; strength: number }): ReactNode {
  return (
    <meshBasicMaterial
      color={colour}
      opacity={strength}
      blending={AdditiveBlending}
      transparent
      depthWrite={false}
    />
  );
}

function Catapult({ pieces, catapult: { side, aim, arm }, sphere }: Picture): ReactNode {
  const { x, z } = launchPoint(dimensionsOf(pieces), side, aim.offset);
  return (
    <group position={[x, 0, z]} rotation-y={-MathUtils.degToRad(aim.yaw)}>
      <ModelMesh of={side} parts={frameParts} />
      <group position={PIVOT} rotation-x={-MathUtils.degToRad(arm)}>
        <ModelMesh of={side} parts={armParts} />
        {sphere === null && <Sphere at={CUP} />}
      </group>
    </group>
  );
}

function Figures({ pieces, poses }: Picture): ReactNode {
  return poses.map((pose, figure) => (
    <ModelMesh
      key={figure}
      of={at(pieces.figures, figure)}
      parts={figureParts}
      visible={pose !== null}
      position={pose ? [pose.position.x, pose.position.y, pose.position.z] : 0}
      quaternion={
        pose
          ? new Quaternion(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w).normalize()
          : [0, 0, 0, 1]
      }
      scale={pose?.scale ?? 1}
    />
  ));
}

interface RingsProps {
  look: MarkLook;
  centres: Point[];
  /** Above the floor. */
  height: number;
  most: number;
}

function Rings({ look, centres, height, most }: RingsProps): ReactNode {
  return (
    <Instances points={centres.map((centre) => ({ ...centre, y: height }))} most={most} tilt={FLAT_ON_FLOOR}>
      <ringGeometry args={[look.inner, look.outer, look.sides, 1, look.angle]} />
      <meshBasicMaterial color={look.colour} />
    </Instances>
  );
}

function Overlays({ pieces, marks, shields, litSlot, arc, guide, trail, sparks }: Picture): ReactNode {
  const dimensions = dimensionsOf(pieces);
  return (
    <>
      {MARKS.map((kind) => {
        const centres = marks
          .filter(({ mark }) => mark === kind)
          .map(({ square }) => squareCentre(pieces, square));
        const most = pieces.columns * pieces.rows;
        return (
          <group key={kind}>
            <Rings look={edgeOf(kind)} centres={centres} height={0.04} most={most} />
            <Rings look={MARK_LOOKS[kind]} centres={centres} height={0.08} most={most} />
          </group>
        );
      })}
      {shields.map(({ square, side, flaring }) => {
        const { x, z } = squareCentre(pieces, square);
        return (
          <mesh key={square} position={[x, 0, z]} scale={[2.2, 5.8, 2.2]}>
            <sphereGeometry args={[1, 20, 10, 0, 2 * Math.PI, 0, Math.PI / 2]} />
            <Glow colour={SIDE_COLOURS[side].main} strength={flaring ? 0.8 : 0.3} />
          </mesh>
        );
      })}
      {litSlot !== null && (
        <mesh position={[slotX(dimensions, litSlot), 8.8, dimensions.wallZ + 0.3]}>
          <planeGeometry args={[WALL.slotWidth, 17.6]} />
          <Glow colour="#fff" strength={0.35} />
        </mesh>
      )}
      <Instances points={arc} most={ARC_DOTS} taper={0.012}>
        <sphereGeometry args={[0.42, 8, 6]} />
        <meshBasicMaterial color="#fff" />
      </Instances>
      <Instances points={guide} most={ARC_DOTS} tilt={FLAT_ON_FLOOR}>
        <circleGeometry args={[0.45, 10]} />
        <meshBasicMaterial color={ENERGY} />
      </Instances>
      <Instances points={trail} most={TRAIL_DOTS} taper={1 / TRAIL_DOTS}>
        <sphereGeometry args={[0.85, 10, 8]} />
        <Glow colour={ENERGY} strength={0.2} />
      </Instances>
      <Instances points={sparks} most={MOST_SPARKS}>
        <octahedronGeometry args={[0.24]} />
        <meshBasicMaterial color={SPARK} />
      </Instances>
    </>
  );
}

export interface SceneProps {
  picture: Picture;
  textures: Textures;
  /** WebGL would not start, cannot run the shaders, or has been taken away. */
  onFail: () => void;
}

function startRenderer(settings: WebGLRendererParameters, onFail: () => void): Promise<WebGLRenderer> {
  return new Promise((resolve) => {
    try {
      const renderer = new WebGLRenderer(settings);
      renderer.domElement.addEventListener("webglcontextlost", onFail);
      renderer.debug.onShaderError = onFail;
      resolve(renderer);
    } catch {
      // Nothing would catch a rejection, so the canvas is left waiting until the flat board replaces it.
      onFail();
    }
  });
}

/** The page renders for many reasons, such as news of the clock, and each time builds a new picture. */
function looksTheSame(last: SceneProps, next: SceneProps): boolean {
  return last.textures === next.textures && JSON.stringify(last.picture) === JSON.stringify(next.picture);
}

export const Scene = memo(function Scene({ picture, textures, onFail }: SceneProps): ReactNode {
  const { pieces, camera, sphere } = picture;
  return (
    <Canvas
      role="img"
      aria-label={BOARD.scene}
      frameloop="demand"
      shadows="percentage"
      flat
      camera={{ manual: true }}
      gl={(settings) => startRenderer(settings, onFail)}
    >
      <color attach="background" args={[NIGHT]} />
      <SceneCamera camera={camera} />
      <Scenery pieces={pieces} textures={textures} />
      <Figures {...picture} />
      <Catapult {...picture} />
      {sphere && <Sphere at={[sphere.x, sphere.y, sphere.z]} />}
      <Overlays {...picture} />
    </Canvas>
  );
}, looksTheSame);
