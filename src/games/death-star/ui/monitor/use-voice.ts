import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { usePreferences } from "../../../../widgets/preferences.ts";
import { onSilence, useSoundStatus } from "../../../../widgets/sound.ts";
import { chosenSpeech } from "../../../../widgets/speech/chosen-speech.ts";
import { speakingTime } from "../../tape/cue.ts";

import { Speaker, type Spoken } from "./speaker.ts";

export interface Voice {
  /** It goes by the line's length, so that the lord moves alike with or without sound. */
  speaking: boolean;
  captions: "on" | "large" | "off";
}

/** Speaks each line as it arrives, if sound is on at that moment. `upcoming` is the next line, where that is known. */
export function useVoice(line: Spoken | null, aloud: boolean, upcoming = ""): Voice {
  const { volume, captions, voice } = usePreferences();
  const isHeard = useSoundStatus() === "on" && aloud && volume > 0;
  const speech = useMemo(() => chosenSpeech(voice), [voice]);
  const speaker = useMemo(() => new Speaker(speech), [speech]);
  const [isVoiced, setVoiced] = useState(false);
  const [talking, setTalking] = useState<Spoken | null>(null);
  const hear = useEffectEvent((spoken: Spoken) => {
    setTalking(spoken);
    setVoiced(false);
    if (isHeard) speaker.say(spoken, volume, () => setVoiced(true));
  });

  useEffect(() => {
    if (line) hear(line);
  }, [line]);
  // With no line to come, this still loads the voice.
  useEffect(() => {
    if (isHeard) speech.prepare?.(upcoming);
  }, [speech, isHeard, upcoming]);
  useEffect(() => () => speaker.stop(), [speaker, isHeard]);
  useEffect(() => onSilence(() => speaker.stop()), [speaker]);
  useEffect(() => {
    const timer = talking ? setTimeout(() => setTalking(null), speakingTime(talking.text)) : undefined;
    return () => clearTimeout(timer);
  }, [talking]);
  const speaking = talking !== null;
  if (captions !== "when-silent") return { speaking, captions };
  return { speaking, captions: isHeard && isVoiced ? "off" : "on" };
}
