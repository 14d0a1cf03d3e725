import type { ReactNode } from "react";
import { prefer, type Preferences, usePreferences } from "../../widgets/preferences.ts";
import { Choice, Slider } from "../parts/Choice.tsx";

const CAPTIONS: { value: Preferences["captions"]; label: string }[] = [
  { value: "on", label: "On" },
  { value: "large", label: "Large" },
  { value: "when-silent", label: "Only when silent" },
];

/** The settings that this device remembers. */
export function DeviceChoices(): ReactNode {
  const { volume, muted, captions } = usePreferences();
  return (
    <>
      <Slider
        label="Volume"
        value={muted ? 0 : volume}
        onSlide={(to) => prefer({ volume: to, muted: to === 0 })}
      />
      <Choice<Preferences["captions"]>
        label="Captions for speech"
        choices={CAPTIONS}
        value={captions}
        onChoose={(chosen) => prefer({ captions: chosen })}
      />
    </>
  );
}
