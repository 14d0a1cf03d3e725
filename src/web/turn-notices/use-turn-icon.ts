import { useEffect } from "react";
import turnIcon from "./your-turn.svg";

/** Changes the tab's icon for as long as the game waits on this device. */
export function useTurnIcon(isYourTurn: boolean): void {
  useEffect(() => {
    const link = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
    if (!isYourTurn || !link) return;
    const usual = link.href;
    link.href = turnIcon;
    return () => {
      link.href = usual;
    };
  }, [isYourTurn]);
}
