import { preferences, usePreferences } from "./preferences.ts";
import { Signal, useSignal } from "./signal.ts";

/** One voice of a synthesised sound. Times are in seconds. */
export interface Tone {
  wave: OscillatorType | "noise";
  /** In hertz; for noise, the middle of its band. */
  pitch: number;
  slideTo?: number;
  delay?: number;
  /** How long it takes to swell. It then fades for the rest of `length`. */
  attack?: number;
  length: number;
  /** From 0 to 1. */
  volume?: number;
}

export type Sound = Tone[];

/** `blocked` until the browser lets the page make sound, which takes a press. */
export type SoundStatus = "on" | "off" | "blocked";

const isUnlocked = new Signal(false);
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

function announce(): void {
  isUnlocked.set(context?.state === "running");
}

/** Call from a click or a key press. Where the browser has no sound, play goes on in silence. */
export function unlockSound(): void {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  context.onstatechange = announce;
  context.resume().then(announce, announce);
}

export function useSoundStatus(): SoundStatus {
  const { muted, volume } = usePreferences();
  const mayPlay = useSignal(isUnlocked);
  if (muted || volume === 0) return "off";
  return mayPlay ? "on" : "blocked";
}

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

function playTone(audio: AudioContext, tone: Tone): void {
  const { wave, pitch, slideTo = pitch, delay = 0, attack = 0.005, length, volume = 0.25 } = tone;
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume * preferences.get().volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  envelope.connect(audio.destination);

  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: (noise ??= whiteNoise(audio)), loop: true })
      : new OscillatorNode(audio, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, start + length);
  pitched.connect(envelope);
  source.start(start);
  source.stop(start + length);
}

/** A sound that cannot be played now is dropped, so that none pile up behind a blocked page. */
export function playSound(sound: Sound): void {
  if (context?.state !== "running" || preferences.get().muted) return;
  try {
    for (const tone of sound) playTone(context, tone);
  } catch {
    isUnlocked.set(false);
  }
}

/** Notes one after another. */
export function melody(pitches: number[], beat: number, wave: OscillatorType = "triangle"): Sound {
  return pitches.map((pitch, index) => ({
    wave,
    pitch,
    delay: index * beat,
    length: beat * 3,
    volume: 0.18,
  }));
}

export const DIE_RATTLE: Sound = [0, 0.07, 0.16, 0.27, 0.41].map((delay, bounce) => ({
  wave: "noise",
  pitch: 2200 - bounce * 220,
  delay,
  length: 0.06,
  volume: 0.6 - bounce * 0.08,
}));
