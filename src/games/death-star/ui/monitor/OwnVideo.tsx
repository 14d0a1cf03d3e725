import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { FileButton } from "../../../../widgets/FileButton.tsx";
import { ownVideo, pickVideo } from "../../../../widgets/own-video.ts";
import { usePreferences } from "../../../../widgets/preferences.ts";
import { useSignal } from "../../../../widgets/signal.ts";
import { onSilence, useSoundStatus } from "../../../../widgets/sound.ts";
import styles from "./OwnVideo.module.css";
import { allowSound, keepInStep } from "./video-step.ts";
import { OWN_VIDEO } from "../../text/screen.ts";

const CHECK_EVERY = 200;

interface OwnVideoProps {
  /** Where the table's clock stands in the video, in milliseconds. */
  videoTime: () => number;
  isRunning: boolean;
  /** The clock has stopped for good, and the video's last scene is left to play. */
  playsOut: boolean;
}

/** A video from this device's disk, in step with the table. After a reload it must be picked again. */
export function OwnVideo({ videoTime, isRunning, playsOut }: OwnVideoProps): ReactNode {
  const picked = useSignal(ownVideo);
  const [unplayable, setUnplayable] = useState<string | null>(null);
  const [isHeldSilent, setHeldSilent] = useState(false);
  const video = useRef<HTMLVideoElement>(null);
  const lastVideoTime = useRef<number | null>(null);
  const isHeard = useSoundStatus() === "on";
  const { volume } = usePreferences();

  const follow = useEffectEvent(() => {
    const now = videoTime();
    // During a 3-2-1 the clock counts as running, but stands still.
    const isMoving = isRunning && now !== lastVideoTime.current;
    lastVideoTime.current = now;
    if (!video.current) return;
    setHeldSilent(isHeard && video.current.muted);
    video.current.volume = volume;
    if (!playsOut) keepInStep(video.current, now / 1000, isMoving && !document.hidden);
  });
  const onTap = useEffectEvent(() => {
    if (video.current && isHeard && !playsOut) allowSound(video.current);
  });
  useEffect(() => {
    const timer = setInterval(follow, CHECK_EVERY);
    const stopListening = onSilence(() => video.current?.pause());
    const tap = (): void => onTap();
    document.addEventListener("click", tap);
    return () => {
      clearInterval(timer);
      stopListening();
      document.removeEventListener("click", tap);
    };
  }, []);

  const choose = (label: string): ReactNode => (
    <FileButton label={label} accept="video/*,.mkv" onFiles={([file]) => file && pickVideo(file)} />
  );
  if (!picked || picked.url === unplayable) {
    return (
      <div className={styles.empty}>
        <p role="status">{picked ? OWN_VIDEO.unplayable(picked.name) : OWN_VIDEO.missing}</p>
        {choose(OWN_VIDEO.choose)}
      </div>
    );
  }
  return (
    <div className={styles.picture}>
      <video
        ref={video}
        src={picked.url}
        muted={!isHeard}
        playsInline
        aria-label={picked.name}
        onError={() => setUnplayable(picked.url)}
      />
      {isHeldSilent && <p className={styles.silent}>{OWN_VIDEO.muted}</p>}
      <span className={styles.change}>{choose(OWN_VIDEO.change)}</span>
    </div>
  );
}
