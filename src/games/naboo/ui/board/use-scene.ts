import { type ComponentType, useCallback, useEffect, useState } from "react";
import type { SceneProps } from "./scene/Scene.tsx";

/** A script that takes longer than this is given up on. */
const LONGEST_LOAD = 20_000;

type SceneState = "flat" | "loading" | { Scene: ComponentType<SceneProps> };

function hasWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Loads the 3-D scene where it can run. Once anything about it fails, the board stays flat. */
export function useScene(): [SceneState, () => void] {
  const [scene, setScene] = useState<SceneState>(() => (hasWebGl2() ? "loading" : "flat"));
  const giveUp = useCallback(() => setScene("flat"), []);
  useEffect(() => {
    if (scene !== "loading") return;
    const timer = setTimeout(giveUp, LONGEST_LOAD);
    import("./scene/Scene.tsx").then(
      ({ Scene }) => setScene((now) => (now === "loading" ? { Scene } : now)),
      giveUp,
    );
    return () => clearTimeout(timer);
  }, [scene, giveUp]);
  return [scene, giveUp];
}
