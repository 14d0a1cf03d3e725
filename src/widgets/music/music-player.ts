import { fadeOut, scheduleTone } from "../sound.ts";
import type { Score } from "./score.ts";

/** The share of its volume that the music keeps under speech. */
const DUCKED = 0.25;
/** In seconds: roughly how long the music takes to drop, and to come back. */
const FALL = 0.08;
const RISE = 0.6;
/** In hertz. It takes the edge off the brighter waves. */
const BRIGHTEST = 2600;
const ECHO = { seconds: 0.31, level: 0.22 };

/** Plays one score from its first bar. It keeps no time itself, so it can also render offline. */
export class MusicPlayer {
  private readonly input: BiquadFilterNode;
  private readonly output: GainNode;
  private bar = 0;
  private nextBarAt = 0;

  constructor(
    private readonly audio: BaseAudioContext,
    private readonly score: Score,
  ) {
    this.input = new BiquadFilterNode(audio, { type: "lowpass", frequency: BRIGHTEST });
    this.output = new GainNode(audio, { gain: 0 });
    const delay = new DelayNode(audio, { delayTime: ECHO.seconds });
    const echo = new GainNode(audio, { gain: ECHO.level });
    this.input.connect(delay).connect(echo).connect(this.output);
    this.input.connect(this.output).connect(audio.destination);
  }

  setVolume(volume: number, isUnderSpeech: boolean): void {
    const [level, time] = isUnderSpeech ? [volume * DUCKED, FALL] : [volume, RISE];
    this.output.gain.setTargetAtTime(level, this.audio.currentTime, time);
  }

  /** Writes the bars that start within `seconds`. Bars that a busy page has missed are not made up. */
  writeAhead(seconds: number, tension: number): void {
    const now = this.audio.currentTime;
    this.nextBarAt = Math.max(this.nextBarAt, now);
    while (this.nextBarAt < now + seconds) {
      const bar = this.score(this.bar, Math.min(1, Math.max(0, tension)), Math.random);
      for (const tone of bar.tones) scheduleTone(this.audio, tone, this.nextBarAt, this.input);
      this.bar += 1;
      this.nextBarAt += bar.seconds;
    }
  }

  stop(): void {
    fadeOut(this.output);
  }
}
