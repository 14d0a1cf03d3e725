import { File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import anyAscii from "any-ascii";

const OUTPUT = "speech.wav";
const WAV_HEADER_BYTES = 44;
const LOUDEST_SAMPLE = 2 ** 15;

/** Flite reads English letters only. Other scripts are spelt in those, and pictures and marks are left out. */
export function pronounceable(text: string): string {
  const withoutPictures = text.replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}/gu, " ");
  return anyAscii(withoutPictures)
    .replace(/[^a-z\d.,:;!?'&%$-]+/gi, " ")
    .trim();
}

function isCommand(
  instance: WebAssembly.Instance,
): instance is { exports: { memory: WebAssembly.Memory; _start: () => unknown } } {
  return "memory" in instance.exports && "_start" in instance.exports;
}

/** Runs Flite's command once. Answers samples from -1 to 1, at `SAMPLE_RATE`. */
export async function synthesise(
  flite: WebAssembly.Module,
  text: string,
): Promise<Float32Array<ArrayBuffer>> {
  const output = new File([]);
  const standardStreams = [0, 1, 2].map(() => new OpenFile(new File([])));
  const folder = new PreopenDirectory(".", new Map([[OUTPUT, output]]));
  const command = ["flite", "-voice", "rms", "-t", pronounceable(text), "-o", OUTPUT];
  const system = new WASI(command, [], [...standardStreams, folder], { debug: false });
  const instance = await WebAssembly.instantiate(flite, { wasi_snapshot_preview1: system.wasiImport });
  if (!isCommand(instance) || system.start(instance) !== 0) throw new Error("Flite failed.");
  const samples = new Int16Array(output.data.slice(WAV_HEADER_BYTES).buffer);
  return Float32Array.from(samples, (sample) => sample / LOUDEST_SAMPLE);
}
