import { type Preferences, preferences, usePreferences } from "./preferences.ts";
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

/** `blocked` until the browser lets the page make sound, which takes a press, and while the page is hidden. */
export type SoundStatus = "on" | "off" | "blocked";

declare global {
  interface Navigator {
    /** Only Safari has it. */
    audioSession?: { type: "ambient" | "playback" };
  }
}

/** Whether a line is being spoken on this device. Music is quieter meanwhile. */
export const isSpeaking = new Signal(false);

/** Whether another window of this browser makes the table's sound. This one is then `blocked`. */
export const isHeardElsewhere = new Signal(false);

/** Short enough to sound like a stop, and long enough not to click. */
const FADE_SECONDS = 0.05;

const mayPlay = new Signal(false);
/** Every tone that is sounding, or is scheduled to. */
const sources = new Set<AudioScheduledSourceNode>();
const silenceListeners = new Set<() => void>();
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let isSpeechUnlocked = false;

function isMuted({ muted, volume }: Preferences): boolean {
  return muted || volume === 0;
}

function isHushed(): boolean {
  return document.hidden || isHeardElsewhere.get();
}

/** Stops every sound and line that is playing or scheduled. Later ones play as usual, and music goes on. */
export function silence(): void {
  for (const source of sources) source.stop();
  sources.clear();
  for (const listener of silenceListeners) listener();
}

/** For sound that is made elsewhere, such as speech, to stop with the rest. Returns how to unsubscribe. */
export function onSilence(listener: () => void): () => void {
  silenceListeners.add(listener);
  return () => silenceListeners.delete(listener);
}

function followConditions(): void {
  const muted = isMuted(preferences.get());
  if (muted || isHushed()) silence();
  mayPlay.set(context?.state === "running" && !isHushed());
  // An iPhone's silent switch mutes Web Audio unless it is `playback`. That also stops other apps' music.
  if (navigator.audioSession) navigator.audioSession.type = muted ? "ambient" : "playback";
}

/** iOS lets a page speak only once it has spoken from inside a tap. An empty line counts. */
function unlockSpeech(): void {
  if (isSpeechUnlocked || typeof speechSynthesis === "undefined") return;
  isSpeechUnlocked = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Where the browser has no sound, play goes on in silence. */
function unlockSound(gesture: Event): void {
  if (gesture.isTrusted) unlockSpeech();
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  context.onstatechange = followConditions;
  context.resume().then(followConditions, followConditions);
}

/** Call once. Sound then starts with the first press, and stops when it is muted or the page is hidden. */
export function setUpSound(): void {
  // Phones count a press that ends, but not a drag, as permission to make sound.
  for (const gesture of ["click", "keyup"]) addEventListener(gesture, unlockSound, { capture: true });
  document.addEventListener("visibilitychange", followConditions);
  // Speech belongs to the browser, and would go on after the page has gone.
  addEventListener("pagehide", silence);
  preferences.subscribe(followConditions);
  isHeardElsewhere.subscribe(followConditions);
  followConditions();
}

export function useSoundStatus(): SoundStatus {
  const muted = isMuted(usePreferences());
  const isAllowed = useSignal(mayPlay);
  if (muted) return "off";
  return isAllowed ? "on" : "blocked";
}

function whiteNoise(audio: BaseAudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/** Sounds a tone into `output`, its delay after the audio context's time `from`. */
export function scheduleTone(
  audio: BaseAudioContext,
  tone: Tone,
  from: number,
  output: AudioNode,
): AudioScheduledSourceNode {
  const { wave, pitch, slideTo = pitch, delay = 0, attack = 0.005, length, volume = 0.25 } = tone;
  const start = from + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  envelope.connect(output);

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
  return source;
}

/** Ends all that plays through `output`, for good. */
export function fadeOut(output: GainNode): void {
  output.gain.setTargetAtTime(0, output.context.currentTime, FADE_SECONDS / 5);
  setTimeout(() => output.disconnect(), FADE_SECONDS * 1000);
}

/** The page's audio context, while the page may make sound. */
export function runningAudio(): AudioContext | null {
  return context?.state !== "running" || isHushed() || isMuted(preferences.get()) ? null : context;
}

/** A sound that cannot be played now is dropped, so that none pile up behind a blocked page. */
export function playSound(sound: Sound): void {
  const audio = runningAudio();
  if (!audio) return;
  try {
    const output = new GainNode(audio, { gain: preferences.get().volume });
    output.connect(audio.destination);
    for (const tone of sound) {
      const source = scheduleTone(audio, tone, audio.currentTime, output);
      sources.add(source);
      source.onended = () => sources.delete(source);
    }
  } catch {
    mayPlay.set(false);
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
