import { useEffect } from "react";
import { melody, playSound } from "../../widgets/sound.ts";
import { useTitle } from "../use-title.ts";
import * as text from "../text/table.tsx";
import "./your-turn.css";

const BUZZ = [60, 60, 60];
const CHIME = melody([660, 880], 0.08, "sine");

/**
 * Says in the tab's title, and by a buzz, that the game is waiting on this device. A browser that cannot
 * buzz, as on every iPhone, chimes and lights up the edge of the page.
 */
export function useTurnAlert(isYourTurn: boolean, title: string): void {
  useTitle(isYourTurn ? text.yourTurnIn(title) : title);
  useEffect(() => {
    if (!isYourTurn) return;
    if (typeof navigator.vibrate === "function") {
      // A browser complains of a buzz on a page that has never been touched.
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(BUZZ);
      return;
    }
    playSound(CHIME);
    document.body.classList.add("your-turn");
    return () => document.body.classList.remove("your-turn");
  }, [isYourTurn]);
}
