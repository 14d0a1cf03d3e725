import { useEffect } from "react";

interface ScreenLock {
  /** It may fail, and may be called again while the lock is held. */
  acquire: () => Promise<void>;
  release: () => Promise<void> | void;
  needsGesture: boolean;
}

function nativeLock(): ScreenLock {
  let held: WakeLockSentinel | undefined;
  return {
    acquire: async () => {
      if (!held || held.released) held = await navigator.wakeLock.request("screen");
    },
    release: () => held?.release(),
    needsGesture: false,
  };
}

/** Browsers keep the Wake Lock API from plain HTTP, but they stay awake while a silent video plays. */
async function videoLock(): Promise<ScreenLock> {
  const { default: NoSleep } = await import("@zakj/no-sleep");
  const video = new NoSleep();
  // Whatever its types say, `enable` returns a promise, which settles once the video has started.
  return {
    acquire: () => Promise.resolve(video.enable()),
    release: () => video.disable(),
    needsGesture: true,
  };
}

let pageLock: Promise<ScreenLock> | undefined;

/** Holds the lock whenever the page is visible, until the function that it returns is called. */
function hold(lock: ScreenLock): () => void {
  let pending: Promise<void> | null = null;
  let isPermitted = !lock.needsGesture || navigator.userActivation?.isActive === true;

  // A refusal, as in a phone's power-saving mode, leaves the screen to sleep as usual until the next try.
  const acquire = (): void => {
    if (!isPermitted || document.hidden) return;
    pending ??= lock
      .acquire()
      .catch(() => undefined)
      .then(() => {
        pending = null;
      });
  };
  const release = (): void => void Promise.resolve(pending).then(lock.release);
  const onVisibility = (): void => (document.hidden ? release() : acquire());
  const onGesture = (gesture: Event): void => {
    isPermitted ||= gesture.isTrusted;
    acquire();
  };

  acquire();
  document.addEventListener("visibilitychange", onVisibility);
  document.addEventListener("click", onGesture, true);
  return () => {
    document.removeEventListener("visibilitychange", onVisibility);
    document.removeEventListener("click", onGesture, true);
    release();
  };
}

/** Keeps the display on while `isWanted`. On plain HTTP, that starts with a tap anywhere on the page. */
export function useStayAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    pageLock ??= "wakeLock" in navigator ? Promise.resolve(nativeLock()) : videoLock();
    const holding = pageLock.then(hold, () => {
      pageLock = undefined;
    });
    return () => void holding.then((letGo) => letGo?.());
  }, [isWanted]);
}
