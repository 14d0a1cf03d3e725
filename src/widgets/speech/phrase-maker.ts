import { type Remote, wrap } from "comlink";
import type { Clip } from "./effects.ts";
import { isVoiceWanted, VOICE_ADDRESS } from "./voice-file.ts";
import type { VoiceWorker } from "./voice-worker.ts";

/** Enough for the line that is being said and the next few. */
const PHRASES_KEPT = 24;

/** Makes phrases in a worker, and keeps the latest. Nothing is fetched until it is first needed. */
export class PhraseMaker {
  isLoaded = false;
  private loading: Promise<Remote<VoiceWorker>> | null = null;
  private readonly made = new Map<string, Clip>();

  /** After a failure, the next call tries again. */
  load(): Promise<Remote<VoiceWorker>> {
    this.loading ??= this.startWorker().catch((fault: unknown) => {
      this.loading = null;
      throw fault;
    });
    return this.loading;
  }

  async make(phrase: string): Promise<Clip> {
    const clip = this.made.get(phrase) ?? (await (await this.load()).make(phrase));
    this.made.set(phrase, clip);
    const [oldest] = this.made.keys();
    if (oldest !== undefined && this.made.size > PHRASES_KEPT) this.made.delete(oldest);
    return clip;
  }

  private async startWorker(): Promise<Remote<VoiceWorker>> {
    isVoiceWanted.set(true);
    const worker = new Worker(new URL("./voice-worker.ts", import.meta.url), { type: "module" });
    const remote = wrap<VoiceWorker>(worker);
    try {
      await new Promise((resolve, reject) => {
        worker.onerror = reject;
        remote.load(new URL(VOICE_ADDRESS, document.baseURI).href).then(resolve, reject);
      });
    } catch (fault) {
      worker.terminate();
      throw fault;
    }
    this.isLoaded = true;
    return remote;
  }
}
