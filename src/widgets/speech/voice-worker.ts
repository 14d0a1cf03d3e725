import { expose, transfer } from "comlink";
import { type Clip, withEffects } from "./effects.ts";
import { synthesise } from "./flite.ts";

let flite: WebAssembly.Module | undefined;

const voiceWorker = {
  async load(address: string): Promise<void> {
    const response = await fetch(address);
    flite = await WebAssembly.compile(await response.arrayBuffer());
    // The first phrase is the slowest to make, so it is one that nobody waits for.
    await voiceWorker.make("The voice is ready.");
  },

  async make(phrase: string): Promise<Clip> {
    if (!flite) throw new Error("The voice has not been loaded.");
    const clip = withEffects(await synthesise(flite, phrase));
    return transfer(clip, [clip.samples.buffer]);
  },
};

export type VoiceWorker = typeof voiceWorker;

expose(voiceWorker);
