import { useState } from "react";
import type { Seat, GameTypes } from "../../engine/game.ts";
import type { GameScreen, OwnSeat } from "../../widgets/screen.ts";
import type { Displayed } from "./playback.ts";

/**
 * On a device with several seats, takes each seat's secrets out of its view and its moves until its owner asks for
 * them. One seat's show at a time, and they are put away when the turn passes. No screen can show what it is not given.
 */
export function useSecrets(
  seats: OwnSeat<GameTypes>[],
  screen: GameScreen,
  displayed: Displayed | null,
): OwnSeat<GameTypes>[] {
  const awaited = displayed?.waitingOn.join();
  const [shown, setShown] = useState<{ seat: Seat; awaited: string | undefined } | null>(null);
  if (shown && shown.awaited !== awaited) setShown(null);
  if (!screen.isSecretMove || !displayed || seats.length < 2) return seats;

  return seats.map((own) => {
    const isShown = shown?.seat === own.seat;
    const toggle = (): void => setShown(isShown ? null : { seat: own.seat, awaited });
    const secrets = { isShown, canAct: own.moves.length > 0, toggle };
    if (isShown) return { ...own, secrets };
    const moves = own.moves.filter(({ action }) => !screen.isSecretMove?.(action));
    return { ...own, secrets, view: displayed.view, moves };
  });
}
