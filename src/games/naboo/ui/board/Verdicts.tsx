import type { ReactNode } from "react";
import { poseAt } from "../../physics/recording.ts";
import { VERDICTS } from "../../text/screen.ts";
import styles from "./BoardView.module.css";
import { type Camera, project } from "./camera.ts";
import type { Moment } from "./poses.ts";

/** Says, beside each figure that a shot disturbed, how it was ruled. */
export function Verdicts({ moment: { event, shot }, camera }: { moment: Moment; camera: Camera }): ReactNode {
  if (event?.type !== "shot-judged" || !shot) return null;
  const verdicts = new Map(event.captured.map(({ figure, how }) => [figure, VERDICTS[how]]));
  for (const figure of event.shielded) verdicts.set(figure, VERDICTS.shielded);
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
