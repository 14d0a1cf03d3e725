import { fadeOut, runningAudio } from "../sound.ts";
import { type Clip, SAMPLE_RATE } from "./effects.ts";

/** Plays the clips of one line, each when the one before it is over. */
export interface ClipPlayer {
  /** Answers the milliseconds until this clip is over. */
  append(clip: Clip): number;
  stop(): void;
}

/** Answers null while the page may not make sound. */
export function openClipPlayer(volume: number): ClipPlayer | null {
  const audio = runningAudio();
  if (!audio) return null;
  const output = new GainNode(audio, { gain: volume });
  output.connect(audio.destination);
  let freeAt = 0;
  return {
    append({ samples, seconds }) {
      const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(output);
      const start = Math.max(freeAt, audio.currentTime);
      source.start(start);
      freeAt = start + seconds;
      return (freeAt - audio.currentTime) * 1000;
    },
    stop: () => fadeOut(output),
  };
}
