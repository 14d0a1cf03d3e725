// What the voice's effects cost in clarity: npm run bench:voice -- [lines]
// It needs Debian's pocketsphinx and pocketsphinx-en-us.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { distance } from "fastest-levenshtein";
import { median } from "simple-statistics";
import { smallFlite } from "../scripts/voice/small-flite.js";
import { builtInEdition } from "../src/editions/folder.ts";
import { at, range, sum } from "../src/engine/lists.ts";
import { deathStar } from "../src/games/death-star/index.ts";
import { BREATH_IN, BREATH_OUT, type Clip, SAMPLE_RATE, withEffects } from "../src/widgets/speech/effects.ts";
import { synthesise } from "../src/widgets/speech/flite.ts";
import { phrasesOf } from "../src/widgets/speech/phrases.ts";

const MOST_POINTS_LOST = 5;
const MODEL = "/usr/share/pocketsphinx/model/en-us";

/** Lines with no blank to fill in, evenly spaced through the built-in edition. */
function sampleLines(count: number): string[] {
  const { lines } = deathStar.readEdition(builtInEdition(deathStar.id));
  const whole = lines.map(({ text }) => text).filter((text) => !text.includes("{"));
  const taken = Math.min(count, whole.length);
  return range(taken).map((index) => at(whole, Math.floor((index * whole.length) / taken)));
}

/** The clips as the page plays them. */
function mixed(clips: Clip[]): Float32Array {
  const samples = new Float32Array(sum(clips.map((clip) => clip.samples.length)));
  let start = 0;
  let end = 0;
  for (const clip of clips) {
    for (const [index, sample] of clip.samples.entries()) {
      samples[start + index] = (samples[start + index] ?? 0) + sample;
    }
    end = start + clip.samples.length;
    start += Math.round(clip.seconds * SAMPLE_RATE);
  }
  return samples.subarray(0, end);
}

function recognise(recordings: Float32Array[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), "gamenight-voice-"));
  try {
    for (const [index, samples] of recordings.entries()) {
      const clipped = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32_767);
      writeFileSync(join(folder, `${index}.raw`), clipped);
    }
    writeFileSync(join(folder, "list"), `${range(recordings.length).join("\n")}\n`);
    const flags = {
      "-hmm": `${MODEL}/en-us`,
      "-lm": `${MODEL}/en-us.lm.bin`,
      "-dict": `${MODEL}/cmudict-en-us.dict`,
      "-adcin": "yes",
      "-cepdir": ".",
      "-cepext": ".raw",
      "-ctl": "list",
      "-hyp": "heard",
    };
    execFileSync("pocketsphinx_batch", Object.entries(flags).flat(), { cwd: folder, stdio: "ignore" });
    const heard = readFileSync(join(folder, "heard"), "utf8").trimEnd().split("\n");
    return heard.map((line) => line.replace(/\(.*\)$/, ""));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z']+/g) ?? [];
}

/** Words added, dropped or changed. Each word becomes one character, for the library to compare. */
function wordErrors(said: string[], heard: string[]): number {
  const vocabulary = [...said, ...heard];
  const coded = (words: string[]): string =>
    String.fromCharCode(...words.map((word) => vocabulary.indexOf(word)));
  return distance(coded(said), coded(heard));
}

const lines = sampleLines(Number(process.argv[2] ?? 100));
const wordCount = lines.flatMap(wordsOf).length;

function percentWrong(recordings: Float32Array[]): number {
  const heard = recognise(recordings);
  const errors = lines.map((line, index) => wordErrors(wordsOf(line), wordsOf(at(heard, index))));
  return (100 * sum(errors)) / wordCount;
}

const flite = await WebAssembly.compile(smallFlite());
const plain: Float32Array[] = [];
const shipped: Float32Array[] = [];
const firstPhraseTimes: number[] = [];
for (const line of lines) {
  plain.push(await synthesise(flite, line));
  const started = performance.now();
  const clips: Clip[] = [];
  for (const phrase of phrasesOf(line)) {
    clips.push(withEffects(await synthesise(flite, phrase)));
    if (clips.length === 1) firstPhraseTimes.push(performance.now() - started);
  }
  shipped.push(mixed([BREATH_IN, ...clips, BREATH_OUT]));
}

const peaks = shipped.map((samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
const [before, after] = [percentWrong(plain), percentWrong(shipped)];
console.log(`${lines.length} lines, ${wordCount} words`);
console.log(`Word error: plain ${before.toFixed(1)}%, as shipped ${after.toFixed(1)}%`);
console.log(`The effects cost ${(after - before).toFixed(1)} points. The target is ${MOST_POINTS_LOST}.`);
console.log(`Loudest sample: ${Math.max(...peaks).toFixed(2)} of 1`);
console.log(`Making a line's first phrase: median ${median(firstPhraseTimes).toFixed(0)} ms`);
if (after - before > MOST_POINTS_LOST) process.exitCode = 1;
