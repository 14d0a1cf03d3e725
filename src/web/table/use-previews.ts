import { useEffect, useEffectEvent } from "react";
import { currentPreview } from "../../widgets/previews.ts";
import type { DeviceSeats } from "./device-seats.ts";

/** Passes on to the game's screen what players on other devices are about to do. */
export function usePreviews({ primary: { feed }, frame, seats }: DeviceSeats): void {
  const onLiveMessage = useEffectEvent(() => {
    const message = feed.liveMessage.get();
    if (message?.kind !== "preview") return;
    const { seat, values } = message;
    if (seat === null || seats.some((own) => own.seat === seat)) return;
    currentPreview.set(values.length > 0 ? { seat, values } : null);
  });
  useEffect(() => feed.liveMessage.subscribe(() => onLiveMessage()), [feed]);
  useEffect(() => () => currentPreview.set(null), [frame.seq]);
}
