import { useEffect } from "react";
import { usePreferences } from "../../widgets/preferences.ts";
import { melody, playSound } from "../../widgets/sound.ts";
import { useTurnIcon } from "../turn-notices/use-turn-icon.ts";
import { useTitle } from "../use-title.ts";
import * as text from "../text/table.tsx";
import type { DeviceSeats } from "./device-seats.ts";
import { useIsHidden } from "./use-is-hidden.ts";
import "./your-turn.css";

const BUZZ = [60, 60, 60];
const CHIME = melody([660, 880], 0.08, "sine");

/**
 * Says in the tab's title and icon, and by a buzz, that the game is waiting on this device. A browser that cannot
 * buzz, as on every iPhone, chimes and lights up the edge of the page.
 */
export function useTurnAlert(isYourTurn: boolean, { frame, seats, game }: DeviceSeats): void {
  const { turnInTab } = usePreferences();
  const isAwaited = !frame.table.halt && seats.some(({ seat }) => frame.waitingOn.includes(seat));
  // A hidden tab's timers may run only once a minute, so there the title does not wait for events to be shown.
  const isShownInTab = (useIsHidden() ? isAwaited : isYourTurn) && turnInTab;
  useTitle(isShownInTab ? text.yourTurnIn(game.title) : game.title);
  useTurnIcon(isShownInTab);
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
