import { useState } from "react";
import { at } from "../../../../engine/lists.ts";
import type { OwnSeat } from "../../../../widgets/screen.ts";
import type { Avatar, Scene } from "../../rules/state.ts";

interface OpenHandState {
  isOpen: boolean;
  /** The card that was touched, or null if the hand was opened as a whole. */
  card: number | null;
  open: (card: number | null) => void;
  close: () => void;
}

/** Changes with each move that the seat makes, but not when its turn comes round. */
function stepOf({ seat }: OwnSeat<Avatar>, scene: Scene): string {
  const phase = scene.active === seat ? scene.phase : "invasion";
  return `${seat} ${phase} ${at(scene.warriors, seat).handSize}`;
}

/**
 * Whether the hand is opened for reading. It closes when its owner moves, from wherever that is done. A hand that
 * is opened as a whole on a shared device is shown for just that long.
 */
export function useOpenHand(own: OwnSeat<Avatar> | null, scene: Scene): OpenHandState {
  const step = own && stepOf(own, scene);
  const secrets = own?.secrets;
  const [opened, setOpened] = useState<{ card: number | null; step: string | null } | null>(null);
  if (opened && (opened.step !== step || secrets?.isShown === false)) setOpened(null);
  return {
    isOpen: opened !== null,
    card: opened?.card ?? null,
    open: (card) => {
      if (secrets?.isShown === false) secrets.toggle();
      setOpened({ card, step });
    },
    close: () => {
      if (secrets?.isShown && opened?.card === null) secrets.toggle();
      setOpened(null);
    },
  };
}
