import { useEffect, useEffectEvent, useState } from "react";
import { usePreferences } from "../../widgets/preferences.ts";
import type { DeviceSeats } from "./device-seats.ts";
import { actionToMake } from "./roll-for-me.ts";

export interface SkipAhead {
  /** Whether bots are playing, and this device holds every person who could be watching them. */
  maySkip: boolean;
  isSkipping: boolean;
  start: () => void;
}

function isAloneWithBots({ frame: { table }, seats }: DeviceSeats): boolean {
  const isBot = table.seats.map(({ bot, standIn }) => bot !== null || standIn);
  const people = [...isBot.keys()].filter((seat) => !isBot[seat] && !table.resigned.includes(seat));
  const hasBots = isBot.includes(true);
  return hasBots && people.length > 0 && people.every((seat) => seats.some((held) => held.seat === seat));
}

/** Has the bots play on without being watched, until someone here has a press to make. */
export function useSkipAhead(device: DeviceSeats): SkipAhead {
  const { rollForMe } = usePreferences();
  const [isSkipping, setSkipping] = useState(false);
  const { status, table } = device.frame;
  const hasWaits = !table.wallClock && table.tempo !== "instant";
  const isAllowed = status === "playing" && hasWaits && !table.halt && isAloneWithBots(device);
  const awaited = device.seats.filter(({ seat, frame }) => frame.waitingOn.includes(seat));
  const isShared = device.seats.length > 1;
  const needsPress = awaited.some(({ frame }) => !rollForMe || !actionToMake(frame, { isShared }));
  if (isSkipping && (needsPress || !isAllowed)) setSkipping(false);

  function askTable(): void {
    for (const { token } of device.seats) device.sendOrToast({ type: "skip" }, token);
  }

  // The table stops skipping at every turn of a person, also at one that Roll for me takes.
  const isBotsTurn = awaited.length === 0;
  const askAgain = useEffectEvent(() => isSkipping && askTable());
  useEffect(() => {
    if (isBotsTurn) askAgain();
  }, [isBotsTurn]);

  return {
    maySkip: isAllowed && isBotsTurn,
    isSkipping,
    start() {
      if (!isAllowed) return;
      setSkipping(true);
      if (isBotsTurn) askTable();
    },
  };
}
