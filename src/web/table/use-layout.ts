import { useState } from "react";
import { isPhone, useShape } from "../../widgets/layout/shape.ts";
import type { ScreenMode } from "../../widgets/screen.ts";
import type { DeviceSeats } from "./device-seats.ts";

/** A phone is a controller while a shared screen is on, unless its owner says otherwise. */
export function useLayout({
  isScreen,
  seats,
  presence,
}: DeviceSeats): [ScreenMode, (layout: ScreenMode) => void] {
  const [chosen, choose] = useState<ScreenMode | null>(null);
  const shape = useShape();
  if (isScreen) return ["tv", choose];
  if (seats.length === 0) return ["whole", choose];
  return [chosen ?? (presence.screens > 0 && isPhone(shape) ? "controller" : "whole"), choose];
}
