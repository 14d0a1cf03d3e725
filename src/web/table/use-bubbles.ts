import { useEffect, useEffectEvent, useRef, useState } from "react";
import * as z from "zod/mini";
import type { Seat } from "../../engine/game.ts";
import type { PortraitId } from "../../engine/portraits.ts";
import type { Reaction } from "../../protocol/live.ts";
import { Signal, useSignal } from "../../widgets/signal.ts";
import { recall, remember } from "../../widgets/storage.ts";
import { botLine } from "./bot-lines.ts";
import { type DeviceSeats, nameOf } from "./device-seats.ts";
import type { Displayed } from "./playback.ts";

const SHOWN_FOR = 4000;
const MOST_AT_ONCE = 4;

/** Whether this device shows reactions and the bots' lines. */
export const showsReactions = new Signal(recall("reactions", z.boolean()) ?? true);
showsReactions.subscribe(() => remember("reactions", showsReactions.get()));

/** A person's reaction or a bot's line, while it is on the screen. */
export interface Bubble {
  key: number;
  name: string;
  seat: Seat | null;
  portrait: PortraitId | null;
  content: { reaction: Reaction } | { line: string };
}

/** Each speaker has one bubble at a time. */
export function useBubbles({ frame, primary: { feed } }: DeviceSeats, displayed: Displayed): Bubble[] {
  const [bubbles, setBubbles] = useState<Bubble[]>([]);
  const made = useRef(0);
  const lastShown = useRef(displayed);

  function add(given: Omit<Bubble, "key">): void {
    const bubble = { ...given, key: made.current++ };
    setBubbles((shown) => [...shown.filter(({ name }) => name !== bubble.name), bubble].slice(-MOST_AT_ONCE));
    setTimeout(() => setBubbles((shown) => shown.filter((other) => other !== bubble)), SHOWN_FOR);
  }

  const onLiveMessage = useEffectEvent(() => {
    const message = feed.liveMessage.get();
    const person = frame.table.people.find(({ id }) => id === message?.person);
    if (message?.kind === "reaction" && person) add({ ...person, content: message });
  });
  useEffect(() => feed.liveMessage.subscribe(() => onLiveMessage()), [feed]);

  const onStep = useEffectEvent(() => {
    const { seats, tempo } = frame.table;
    const said = tempo === "instant" ? null : botLine(seats, lastShown.current, displayed);
    lastShown.current = displayed;
    if (!said) return;
    add({
      name: nameOf(frame, said.seat),
      seat: said.seat,
      portrait: seats[said.seat]?.portrait ?? null,
      content: said,
    });
  });
  useEffect(() => onStep(), [displayed.seq]);

  return useSignal(showsReactions) ? bubbles : [];
}
