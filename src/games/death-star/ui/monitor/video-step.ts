/** In seconds. A smaller gap is closed by playing a little faster or slower, since a jump takes time of its own. */
const JUMP_BEYOND = 1;
const CLOSE_ENOUGH = 0.05;
const MOST_HURRY = 0.25;

type Video = Pick<
  HTMLVideoElement,
  "currentTime" | "duration" | "seeking" | "paused" | "playbackRate" | "muted" | "play" | "pause"
>;

/** Brings a video towards `wanted`, in seconds from its start. Call it a few times a second. */
export function keepInStep(video: Video, wanted: number, isRunning: boolean): void {
  if (Number.isNaN(video.duration)) return;
  const target = Math.min(Math.max(wanted, 0), video.duration);
  const shouldPlay = isRunning && target === wanted && target < video.duration;
  if (!video.seeking && Math.abs(target - video.currentTime) > (shouldPlay ? JUMP_BEYOND : CLOSE_ENOUGH))
    video.currentTime = target;
  if (!shouldPlay) return video.pause();
  const behind = target - video.currentTime;
  video.playbackRate =
    Math.abs(behind) < CLOSE_ENOUGH ? 1 : 1 + Math.min(Math.max(behind, -MOST_HURRY), MOST_HURRY);
  start(video);
}

/** A browser may refuse to start a video with sound. Then the next call starts it without. */
function start(video: Video): void {
  if (video.paused) video.play().catch((fault: Error) => (video.muted ||= fault.name === "NotAllowedError"));
}

/** The table's clock stops a moment before its last cue is shown, so the video may have been paused by then. */
export function playOut(video: Video, shouldPlay: boolean): void {
  video.playbackRate = 1;
  if (shouldPlay && video.currentTime < video.duration) start(video);
  else video.pause();
}

/**
 * Call inside a tap. WebKit pauses a video that gains sound at any other time, and lets it play with sound
 * from then on only once it has been started from a tap.
 */
export function allowSound(video: Video): void {
  const wasPaused = video.paused;
  video.muted = false;
  // Pausing at once rejects the promise, but the permission stands.
  video.play().catch(() => undefined);
  if (wasPaused) video.pause();
}
