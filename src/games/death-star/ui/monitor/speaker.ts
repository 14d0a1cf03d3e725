import { isSpeaking } from "../../../../widgets/sound.ts";
import type { Speech } from "../../../../widgets/speech/speech.ts";
import { type CueKind, speakingTime } from "../../tape/cue.ts";

export interface Spoken {
  kind: CueKind | "remark";
  text: string;
}

/** Lines that ask nothing of anyone, or whose signal has a sound and a flash of its own. */
const CHATTER: Spoken["kind"][] = ["remark", "intro", "confusion", "countdown", "escape", "memory"];

/** A command that has waited this many milliseconds for another to end is left to the captions. */
const STALE = 5000;

/**
 * Says the tape's lines without ever falling behind it. A command cuts into chatter and is never cut
 * itself. Chatter that arrives during a command is dropped, and only the newest command waits.
 */
export class Speaker {
  private saying: { isCommand: boolean; timeout: ReturnType<typeof setTimeout> } | null = null;
  private waiting: { line: Spoken; volume: number; onStart: () => void; since: number } | null = null;

  constructor(private readonly speech: Speech) {}

  say(line: Spoken, volume: number, onStart: () => void = () => undefined): void {
    const isCommand = !CHATTER.includes(line.kind);
    if (this.saying?.isCommand) {
      if (!isCommand) return;
      this.waiting = { line, volume, onStart, since: Date.now() };
      this.speech.prepare?.(line.text);
      return;
    }
    this.stop();
    const onEnd = (): void => {
      if (this.saying === saying) this.sayNext();
    };
    // Some voices never report the end of a line.
    const saying = { isCommand, timeout: setTimeout(onEnd, speakingTime(line.text) * 2) };
    this.saying = saying;
    isSpeaking.set(true);
    this.speech.speak({ text: line.text, volume, onStart, onEnd });
  }

  stop(): void {
    this.forgetLines();
    this.speech.stop();
  }

  private forgetLines(): void {
    clearTimeout(this.saying?.timeout);
    this.saying = this.waiting = null;
    isSpeaking.set(false);
  }

  private sayNext(): void {
    const next = this.waiting;
    this.forgetLines();
    if (next && Date.now() - next.since < STALE) this.say(next.line, next.volume, next.onStart);
  }
}
