import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import { VideoButton } from "../../../../widgets/VideoButton.tsx";
import { isPlayingOut, ownVideo } from "../../../../widgets/own-video.ts";
import { usePreferences } from "../../../../widgets/preferences.ts";
import { useSignal } from "../../../../widgets/signal.ts";
import { onSilence, useSoundStatus } from "../../../../widgets/sound.ts";
import { unplayableVideo } from "../../../../widgets/text.ts";
import styles from "./OwnVideo.module.css";
import { allowSound, keepInStep, playOut } from "./video-step.ts";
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

  const isEnding = useSignal(isPlayingOut);

  // Only a video that has been following the game plays out. One that is picked afterwards stays still.
  useLayoutEffect(() => {
    isPlayingOut.set(playsOut && (video.current?.currentTime ?? 0) > 0 && !video.current?.ended);
    return () => isPlayingOut.set(false);
  }, [playsOut]);

  const follow = useEffectEvent(() => {
    const now = videoTime();
    // During a 3-2-1 the clock counts as running, but stands still.
    const isMoving = isRunning && now !== lastVideoTime.current;
    lastVideoTime.current = now;
    if (!video.current) return;
    setHeldSilent(isHeard && video.current.muted);
    video.current.volume = volume;
    if (playsOut) playOut(video.current, isEnding && !document.hidden);
    else keepInStep(video.current, now / 1000, isMoving && !document.hidden);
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

  const endPlayingOut = (): void => isPlayingOut.set(false);
  if (!picked || picked.url === unplayable) {
    return (
      <div className={styles.empty}>
        <p role="status">{picked ? unplayableVideo(picked.name) : OWN_VIDEO.missing}</p>
        <VideoButton label={OWN_VIDEO.choose} />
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
        onError={() => {
          setUnplayable(picked.url);
          endPlayingOut();
        }}
        onEnded={endPlayingOut}
      />
      {isEnding && (
        <Button className={styles.skip} onClick={endPlayingOut}>
          {OWN_VIDEO.skipEnding}
        </Button>
      )}
      {isHeldSilent && <p className={styles.silent}>{OWN_VIDEO.muted}</p>}
      <span className={styles.change}>
        <VideoButton label={OWN_VIDEO.change} />
      </span>
    </div>
  );
}
