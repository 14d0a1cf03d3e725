import type { GameTypes, Seat } from "../../engine/game.ts";
import type { GameScreen, OwnSeat } from "../../widgets/screen.ts";

interface Secrecy {
  screen: Pick<GameScreen, "isSecretMove" | "hasSecrets">;
  /** The view that has nobody's secrets. */
  publicView: object;
  /** The one seat whose owner has asked to see their secrets. */
  shownSeat: Seat | null;
  show: (seat: Seat | null) => void;
}

/**
 * On a device with several seats, takes the secrets out of the view and the moves of every seat but `shownSeat`.
 * A game's screen then cannot show them, since it is never given them.
 */
export function withholdSecrets(
  seats: OwnSeat<GameTypes>[],
  { screen, publicView, shownSeat, show }: Secrecy,
): OwnSeat<GameTypes>[] {
  if (!screen.isSecretMove || seats.length < 2) return seats;
  const here = seats.map(({ seat }) => seat);
  return seats.map((own) => {
    if (screen.hasSecrets?.(own.view, here) === false) return own;
    const isShown = own.seat === shownSeat;
    const secrets = { isShown, canAct: own.moves.length > 0, toggle: () => show(isShown ? null : own.seat) };
    if (isShown) return { ...own, secrets };
    const moves = own.moves.filter(({ action }) => !screen.isSecretMove?.(action));
    return { ...own, secrets, view: publicView, moves };
  });
}
