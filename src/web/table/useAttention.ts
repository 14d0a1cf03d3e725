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
