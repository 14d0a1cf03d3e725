import { type ReactNode, useRef } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import { ownVideo } from "../../../../widgets/own-video.ts";
import { useSignal } from "../../../../widgets/signal.ts";
import { useStayAwake } from "../../../../widgets/use-stay-awake.ts";
import { TAPE_ONLY } from "../../text/tape-only.ts";
import { loadVideoTime, saveVideoTime } from "./stored-tape.ts";
import styles from "./TapeOnly.module.css";

/** An owner's video of the printed game's tape. On the printed board it needs no cue sheet: the players obey it themselves. */
export function VideoPlayer({ onLeave }: { onLeave: () => void }): ReactNode {
  const picked = useSignal(ownVideo);
  const video = useRef<HTMLVideoElement>(null);
  useStayAwake(true);
  if (!picked) return null;
  return (
    <div className={styles.player}>
      <div className={styles.set}>
        <video
          ref={video}
          className={styles.video}
          src={picked.url}
          aria-label={picked.name}
          controls
          autoPlay
          playsInline
          onLoadedMetadata={({ currentTarget }) => (currentTarget.currentTime = loadVideoTime(picked.name))}
          onTimeUpdate={({ currentTarget: { currentTime, ended } }) =>
            saveVideoTime(picked.name, ended ? 0 : currentTime)
          }
        />
      </div>
      <div className={styles.buttons}>
        <Button onClick={onLeave}>{TAPE_ONLY.another}</Button>
        <Button className={styles.stop} onClick={() => video.current?.pause()}>
          {TAPE_ONLY.stop}
        </Button>
      </div>
    </div>
  );
}
