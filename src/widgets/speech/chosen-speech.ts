import type { Preferences } from "../preferences.ts";
import { BuiltInSpeech } from "./built-in-speech.ts";
import { DeviceSpeech } from "./device-speech.ts";
import { PhraseMaker } from "./phrase-maker.ts";
import type { Speech } from "./speech.ts";

/** One for the page, so that the voice is loaded once however many games are played. */
const maker = new PhraseMaker();

export function chosenSpeech(voice: Preferences["voice"]): Speech {
  const device = new DeviceSpeech(window.speechSynthesis);
  return voice === "device" ? device : new BuiltInSpeech(maker, device);
}
