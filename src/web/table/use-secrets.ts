import { useState } from "react";
import type { Seat, GameTypes } from "../../engine/game.ts";
import type { GameScreen, OwnSeat } from "../../widgets/screen.ts";
import { withholdSecrets } from "./secrets.ts";

/** Keeps track of whose secrets are shown on a shared device. They are hidden again when the turn passes. */
export function useSecrets(
  seats: OwnSeat<GameTypes>[],
  screen: GameScreen,
  spectator: { view: object | null; waitingOn: Seat[] } | null,
): OwnSeat<GameTypes>[] {
  const awaited = spectator?.waitingOn.join();
  const [shown, setShown] = useState<{ seat: Seat; awaited: string | undefined } | null>(null);
  if (shown && shown.awaited !== awaited) setShown(null);
  if (!spectator?.view) return seats;
  return withholdSecrets(seats, {
    screen,
    publicView: spectator.view,
    shownSeat: shown?.seat ?? null,
    show: (seat) => setShown(seat === null ? null : { seat, awaited }),
  });
}
