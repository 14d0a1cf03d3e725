import { useEffect, useEffectEvent, useState } from "react";
import { currentPreview, type Preview } from "../../../../widgets/previews.ts";
import { useSignal } from "../../../../widgets/signal.ts";
import type { State } from "../../rules/state.ts";
import { aimBetween, aimInPreview, type LiveAim, liveAimOf, previewValues } from "./live-aim.ts";
import { useProgress } from "./motion.ts";
import type { Aiming } from "./use-aiming.ts";

/** In milliseconds. An aim is sent again and again, so one that is lost is made good and one that stops is forgotten. */
const SEND_AGAIN_AFTER = 1500;
const FORGET_AFTER = 5000;
/** A little longer than the gap between two previews, so that the catapult does not halt between them. */
const SMOOTHING = 140;

/** Shows other screens this device's aim, from the first touch of the catapult. `preview` is given while it may shoot. */
export function useSharedAim(aiming: Aiming | null, preview: ((values: number[]) => void) | undefined): void {
  const values = aiming?.isTouched ? previewValues(liveAimOf(aiming.aim, aiming.isDrawn)) : [];
  const send = useEffectEvent(() => preview?.(values));
  const asText = preview && values.join();
  useEffect(() => {
    send();
    if (!asText) return;
    const timer = setInterval(() => send(), SEND_AGAIN_AFTER);
    return () => clearInterval(timer);
  }, [asText]);
}

/** The aim of a player on another device. */
export function useOthersAim(view: State): LiveAim | null {
  const preview = useSignal(currentPreview);
  const [forgotten, forget] = useState<Preview | null>(null);
  useEffect(() => {
    if (!preview) return;
    const timer = setTimeout(() => forget(preview), FORGET_AFTER);
    return () => clearTimeout(timer);
  }, [preview]);
  return preview === forgotten ? null : aimInPreview(preview, view);
}

/** Moves evenly from each aim to the next. */
export function useSmoothedAim(to: LiveAim | null): LiveAim | null {
  const [move, setMove] = useState({ from: to, to });
  const progress = useProgress(move.from && move.to && move.from !== move.to ? move : null, SMOOTHING);
  const shown = move.from && move.to && progress < 1 ? aimBetween(move.from, move.to, progress) : move.to;
  if (JSON.stringify(move.to) !== JSON.stringify(to)) setMove({ from: shown, to });
  return shown;
}
