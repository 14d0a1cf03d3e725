import type { ReactNode } from "react";
import { poseAt } from "../../physics/recording.ts";
import type { Figure } from "../../rules/pieces.ts";
import type { Moment } from "./poses.ts";
import { type Camera, project } from "./camera.ts";
import styles from "./BoardView.module.css";

const FALLS = { toppled: "Toppled", "off-square": "Over the line" };

/** Says, beside each figure that a shot disturbed, how it was ruled. */
export function Verdicts({ moment: { event, shot }, camera }: { moment: Moment; camera: Camera }): ReactNode {
  if (event?.type !== "shot-judged" || !shot) return null;
  const verdicts = new Map<Figure, string>([
    ...event.captured.map(({ figure, how }) => [figure, FALLS[how]] as const),
    ...event.shielded.map((figure) => [figure, "Protected"] as const),
  ]);
  return shot.film.figures.map((track) => {
    const verdict = verdicts.get(track.figure);
    const { position } = poseAt(track, Infinity);
    return (
      verdict && (
        <span
          key={track.figure}
          className={styles.tag}
          style={project(camera, { ...position, y: 0, z: position.z + 2 })}
        >
          {verdict}
        </span>
      )
    );
  });
}
