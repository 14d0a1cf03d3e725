import { Canvas, useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect } from "react";
import { AdditiveBlending, MathUtils, Quaternion, WebGLRenderer, type WebGLRendererParameters } from "three";
import { at } from "../../../../../engine/lists.ts";
import { launchPoint, slotX, SPHERE_RADIUS, squareCentre, toyOf, WALL } from "../../../physics/dimensions.ts";
import { armParts, CUP, frameParts, PIVOT } from "../../art/catapult.ts";
import { figureParts } from "../../art/figures.ts";
import { ENERGY, LIVERIES, NIGHT } from "../../art/palette.ts";
import type { Triple } from "../../art/parts.ts";
import { eyeOf, type Lens } from "../camera.ts";
import { ARC_DOTS, MARK_LOOKS, MARKS, type Picture } from "../picture.ts";
import type { Paintings } from "../use-textures.ts";
import { Copies } from "./Instances.tsx";
import { Moulding } from "./ModelMesh.tsx";
import { FLAT_ON_FLOOR, Scenery } from "./Scenery.tsx";

const NEAR = 8;
const FAR = 700;

/** Points the camera so that it agrees, pixel for pixel, with `project`. */
function Camera({ lens }: { lens: Lens }): ReactNode {
  const { camera, size, invalidate } = useThree();
  useLayoutEffect(() => {
    const pixel = NEAR / (lens.scale * lens.distance);
    const [left, top] = [-lens.left * pixel, lens.top * pixel];
    camera.position.copy(eyeOf(lens));
    camera.lookAt(lens.x, lens.y, lens.z);
    camera.projectionMatrix.makePerspective(
      left,
      left + size.width * pixel,
      top,
      top - size.height * pixel,
      NEAR,
      FAR,
    );
    invalidate();
  }, [lens, camera, size, invalidate]);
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
  const { x, z } = launchPoint(toyOf(pieces), side, aim.offset);
  return (
    <group position={[x, 0, z]} rotation-y={-MathUtils.degToRad(aim.yaw)}>
      <Moulding of={side} parts={frameParts} />
      <group position={PIVOT} rotation-x={-MathUtils.degToRad(arm)}>
        <Moulding of={side} parts={armParts} />
        {sphere === null && <Sphere at={CUP} />}
      </group>
    </group>
  );
}

function Figures({ pieces, poses }: Picture): ReactNode {
  return poses.map((pose, figure) => (
    <Moulding
      key={figure}
      of={at(pieces.figures, figure)}
      parts={figureParts}
      visible={pose !== null}
      position={pose ? [pose.place.x, pose.place.y, pose.place.z] : 0}
      quaternion={
        pose ? new Quaternion(pose.turn.x, pose.turn.y, pose.turn.z, pose.turn.w).normalize() : [0, 0, 0, 1]
      }
      scale={pose?.scale ?? 1}
    />
  ));
}

function Signs({ pieces, marks, shields, litSlot, arc, guide, trail }: Picture): ReactNode {
  const toy = toyOf(pieces);
  return (
    <>
      {MARKS.map((kind) => {
        const { colour, inner, outer, sides, turn } = MARK_LOOKS[kind];
        const points = marks
          .filter(({ mark }) => mark === kind)
          .map(({ square }) => ({ ...squareCentre(pieces, square), y: 0.06 }));
        return (
          <Copies key={kind} points={points} most={pieces.columns * pieces.rows} tilt={FLAT_ON_FLOOR}>
            <ringGeometry args={[inner, outer, sides, 1, turn]} />
            <meshBasicMaterial color={colour} />
          </Copies>
        );
      })}
      {shields.map(({ square, side, flaring }) => {
        const { x, z } = squareCentre(pieces, square);
        return (
          <mesh key={square} position={[x, 0, z]} scale={[2.2, 5.8, 2.2]}>
            <sphereGeometry args={[1, 20, 10, 0, 2 * Math.PI, 0, Math.PI / 2]} />
            <Glow colour={LIVERIES[side].main} strength={flaring ? 0.8 : 0.3} />
          </mesh>
        );
      })}
      {litSlot !== null && (
        <mesh position={[slotX(toy, litSlot), 8.8, toy.wallZ + 0.3]}>
          <planeGeometry args={[WALL.slotWidth, 17.6]} />
          <Glow colour="#fff" strength={0.35} />
        </mesh>
      )}
      <Copies points={arc} most={ARC_DOTS} taper={0.012}>
        <sphereGeometry args={[0.42, 8, 6]} />
        <meshBasicMaterial color="#fff" />
      </Copies>
      <Copies points={guide} most={ARC_DOTS} tilt={FLAT_ON_FLOOR}>
        <circleGeometry args={[0.45, 10]} />
        <meshBasicMaterial color={ENERGY} />
      </Copies>
      <Copies points={trail} most={ARC_DOTS} taper={0.1}>
        <sphereGeometry args={[0.85, 10, 8]} />
        <Glow colour={ENERGY} strength={0.22} />
      </Copies>
    </>
  );
}

export interface SceneProps {
  picture: Picture;
  paintings: Paintings;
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

export function Scene({ picture, paintings, onFail }: SceneProps): ReactNode {
  const { pieces, lens, sphere } = picture;
  return (
    <Canvas
      role="img"
      aria-label="The board, in 3-D"
      frameloop="demand"
      shadows="percentage"
      flat
      camera={{ manual: true }}
      gl={(settings) => startRenderer(settings, onFail)}
    >
      <color attach="background" args={[NIGHT]} />
      <Camera lens={lens} />
      <Scenery pieces={pieces} paintings={paintings} />
      <Figures {...picture} />
      <Catapult {...picture} />
      {sphere && <Sphere at={[sphere.x, sphere.y, sphere.z]} />}
      <Signs {...picture} />
    </Canvas>
  );
}
