import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { GameTypes, Tagged } from "../../engine/game.ts";
import { prefer, usePreferences } from "../../widgets/preferences.ts";
import type { GameScreen, OwnSeat } from "../../widgets/screen.ts";
import { toast } from "../parts/toast.ts";
import * as text from "../text/table.tsx";
import type { DeviceSeats, HeldSeat } from "./device-seats.ts";
import { actionToMake, ThinkingTimes, waitBefore } from "./roll-for-me.ts";
import { useIsHidden } from "./use-is-hidden.ts";

const IDLE_PRESSES_BEFORE_TIP = 4;

/** Whether a seat's choice is between this action and secret ones alone. */
function hasOnlySecretRivals({ frame }: HeldSeat, action: Tagged, screen: GameScreen): boolean {
  const open = frame.actions.filter((move) => !screen.isSecretMove?.(move.action));
  return frame.actions.length > 1 && open.length === 1 && !screen.isSecretMove?.(action);
}

/** Makes the presses that hold no decision, once their moves are on offer. Answers `seats`, with presses timed. */
export function useRollForMe(
  device: DeviceSeats,
  seats: OwnSeat<GameTypes>[],
  screen: GameScreen,
  isSkipping: boolean,
): OwnSeat<GameTypes>[] {
  const { rollForMe, knowsRollForMe } = usePreferences();
  const [times] = useState(() => new ThinkingTimes());
  const offeredAt = useRef(0);
  const idlePresses = useRef(0);
  const refusedOffer = useRef<string | null>(null);
  const isShared = device.seats.length > 1;
  const isHidden = useIsHidden();

  const offered = device.seats.filter((held) =>
    seats.some(({ seat, moves }) => seat === held.seat && moves.length > 0),
  );
  const offer = offered.map(({ seat, frame }) => `${seat}@${frame.seq}`).join();
  useEffect(() => {
    offeredAt.current = performance.now();
  }, [offer]);

  // A refused press is left to the player, who is then told the reason once and not at every try.
  const schedulePress = useEffectEvent(() => {
    if (offer === refusedOffer.current) return undefined;
    for (const { frame, live } of offered) {
      const action = actionToMake(frame, { isShared, isHidden });
      if (!action) continue;
      const wait = isSkipping ? 0 : waitBefore(action, frame, times);
      return setTimeout(() => live.feed.act(frame.seq, action, () => (refusedOffer.current = offer)), wait);
    }
    return undefined;
  });
  useEffect(() => {
    const timer = rollForMe ? schedulePress() : undefined;
    return () => clearTimeout(timer);
  }, [rollForMe, offer, isHidden]);

  function notePress(held: HeldSeat, action: Tagged): void {
    if (hasOnlySecretRivals(held, action, screen)) times.add(action, performance.now() - offeredAt.current);
    if (knowsRollForMe || actionToMake(held.frame, { isShared })?.type !== action.type) return;
    idlePresses.current += 1;
    if (idlePresses.current < IDLE_PRESSES_BEFORE_TIP) return;
    prefer({ knowsRollForMe: true });
    toast(text.rollForMeTip);
  }

  return seats.map((own) => ({
    ...own,
    act(action) {
      const held = offered.find(({ seat }) => seat === own.seat);
      if (held) notePress(held, action);
      own.act(action);
    },
  }));
}
