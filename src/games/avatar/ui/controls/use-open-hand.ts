import { useState } from "react";
import { at } from "../../../../engine/lists.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import type { Avatar, PublicState } from "../../rules/state.ts";

interface OpenHandState {
  isOpen: boolean;
  /** The card that was touched, or null if the hand was opened as a whole. */
  card: number | null;
  open: (card: number | null) => void;
  close: () => void;
}

/** Changes with each move that the seat makes, but not when its turn comes round. */
function moveKeyOf({ seat }: OwnSeat<Avatar>, state: PublicState): string {
  const phase = state.active === seat ? state.phase : "invasion";
  return `${seat} ${phase} ${at(state.warriors, seat).handSize}`;
}

/**
 * Whether the hand is opened for reading. It closes when its owner moves, from wherever that is done. A hand that
 * is opened as a whole on a shared device is shown for just that long.
 */
export function useOpenHand(own: OwnSeat<Avatar> | null, state: PublicState): OpenHandState {
  const moveKey = own && moveKeyOf(own, state);
  const secrets = own?.secrets;
  const [opened, setOpened] = useState<{ card: number | null; moveKey: string | null } | null>(null);
  if (opened && (opened.moveKey !== moveKey || secrets?.isShown === false)) setOpened(null);
  return {
    isOpen: opened !== null,
    card: opened?.card ?? null,
    open: (card) => {
      if (secrets?.isShown === false) secrets.toggle();
      setOpened({ card, moveKey });
    },
    close: () => {
      if (secrets?.isShown && opened?.card === null) secrets.toggle();
      setOpened(null);
    },
  };
}
