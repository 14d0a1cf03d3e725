import type { Speech, Utterance } from "./speech.ts";

/** The browser's own voice. Many browsers have none. */
export class DeviceSpeech implements Speech {
  /** Held until it ends, because Chromium reports nothing for an utterance that has been collected. */
  private saying: SpeechSynthesisUtterance | null = null;

  constructor(private readonly synthesis: SpeechSynthesis | undefined) {}

  hasVoice(): boolean {
    return (this.synthesis?.getVoices().length ?? 0) > 0;
  }

  speak({ text, volume, onStart, onEnd }: Utterance): void {
    if (!this.synthesis) return onEnd();
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { lang: "en-GB", pitch: 0.1, rate: 0.95, volume });
    utterance.onstart = onStart;
    utterance.onend = utterance.onerror = () => {
      if (this.saying !== utterance) return;
      this.saying = null;
      onEnd();
    };
    this.saying = utterance;
    this.synthesis.speak(utterance);
  }

  stop(): void {
    const wasSaying = this.saying !== null;
    this.saying = null;
    if (wasSaying) this.synthesis?.cancel();
  }
}
