import type { ReactNode } from "react";
import { prefer, type Preferences, usePreferences } from "../../widgets/preferences.ts";
import { Choice, Slider, Switch } from "../parts/Choice.tsx";
import * as text from "../text/table.tsx";

const CAPTIONS: { value: Preferences["captions"]; label: string }[] = [
  { value: "on", label: text.captionsOn },
  { value: "large", label: text.captionsLarge },
  { value: "when-silent", label: text.captionsWhenSilent },
];

const VOICES: { value: Preferences["voice"]; label: string }[] = [
  { value: "built-in", label: text.voiceBuiltIn },
  { value: "device", label: text.voiceOfDevice },
];

export function RollForMeSwitch(): ReactNode {
  return (
    <Switch
      label={text.rollForMe}
      help={text.rollForMeHelp}
      isOn={usePreferences().rollForMe}
      onSwitch={(rollForMe) => prefer({ rollForMe, knowsRollForMe: true })}
    />
  );
}

/** The settings that this device remembers. */
export function DeviceChoices(): ReactNode {
  const { volume, muted, music, voice, captions } = usePreferences();
  return (
    <>
      <Slider
        label={text.volume}
        value={muted ? 0 : volume}
        onSlide={(to) => prefer({ volume: to, muted: to === 0 })}
      />
      <Slider label={text.music} value={music} onSlide={(to) => prefer({ music: to })} />
      <Choice<Preferences["voice"]>
        label={text.voice}
        choices={VOICES}
        value={voice}
        onChoose={(chosen) => prefer({ voice: chosen })}
      />
      <Choice<Preferences["captions"]>
        label={text.captions}
        choices={CAPTIONS}
        value={captions}
        onChoose={(chosen) => prefer({ captions: chosen })}
      />
    </>
  );
}
