import { type CueKind, speakingTime } from "../../tape/cue.ts";

export interface Spoken {
  kind: CueKind;
  text: string;
}

/** Lines that ask nothing of anyone, or whose signal has a sound and a flash of its own. */
const CHATTER: CueKind[] = ["intro", "confusion", "countdown", "escape", "memory"];

/** A command that has waited this many milliseconds for another to end is left to the captions. */
const STALE = 5000;

/**
 * Says the tape's lines without ever falling behind it. A command cuts into chatter and is never cut
 * itself. Chatter that arrives during a command is dropped, and only the newest command waits.
 */
export class Speaker {
  private saying: { utterance: SpeechSynthesisUtterance; isCommand: boolean; overBy: number } | null = null;
  private waiting: { line: Spoken; volume: number; since: number } | null = null;

  constructor(private readonly synthesis: SpeechSynthesis) {}

  say(line: Spoken, volume: number, onStart?: () => void): void {
    const isCommand = !CHATTER.includes(line.kind);
    // Some voices never report the end of a line.
    if (this.saying?.isCommand && Date.now() < this.saying.overBy) {
      if (isCommand) this.waiting = { line, volume, since: Date.now() };
      return;
    }
    this.stop();
    const utterance = new SpeechSynthesisUtterance(line.text);
    Object.assign(utterance, { lang: "en-GB", pitch: 0.1, rate: 0.95, volume });
    utterance.onstart = () => onStart?.();
    utterance.onend = utterance.onerror = () => this.ended(utterance);
    this.saying = { utterance, isCommand, overBy: Date.now() + speakingTime(line.text) * 2 };
    this.synthesis.speak(utterance);
  }

  stop(): void {
    const wasSaying = this.saying !== null;
    this.saying = this.waiting = null;
    if (wasSaying) this.synthesis.cancel();
  }

  private ended(utterance: SpeechSynthesisUtterance): void {
    if (this.saying?.utterance !== utterance) return;
    const next = this.waiting;
    this.saying = this.waiting = null;
    if (next && Date.now() - next.since < STALE) this.say(next.line, next.volume);
  }
}
