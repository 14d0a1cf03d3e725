import { isVoiceWanted, VOICE_ADDRESS } from "../../../widgets/speech/voice-file.ts";
import { offlineState } from "./offline.ts";
import { voiceCacheName } from "./voice-cache.ts";

export async function isVoiceKept(): Promise<boolean> {
  return (await caches.match(VOICE_ADDRESS, { ignoreVary: true })) !== undefined;
}

/** Puts the voice where the service worker looks for it. */
export async function keepVoice(): Promise<void> {
  const { scope } = await navigator.serviceWorker.ready;
  const cache = await caches.open(voiceCacheName(scope));
  await cache.add(VOICE_ADDRESS);
}

/** On a first visit a game may fetch the voice before there is a service worker to keep it. */
export function keepVoiceOnceWanted(): void {
  offlineState.subscribe(() => {
    // If it fails, the home page still offers to keep the voice.
    if (offlineState.get() === "ready" && isVoiceWanted.get()) keepVoice().catch(() => undefined);
  });
}
