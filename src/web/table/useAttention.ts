import { useEffect } from "react";
import { useTitle } from "../useTitle.ts";

const BUZZ = [60, 60, 60];

/** Says in the tab's title, and by a buzz, that the game is waiting on this device. */
export function useTurnAlert(isYourTurn: boolean, title: string): void {
  useTitle(isYourTurn ? `Your turn · ${title}` : title);
  useEffect(() => {
    // A browser complains of a buzz on a page that has never been touched.
    if (isYourTurn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ);
  }, [isYourTurn]);
}

/** Keeps the display on, where the browser can. It lets go whenever the page is hidden. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
