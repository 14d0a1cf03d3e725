import { type ClipPlayer, openClipPlayer } from "./clip-player.ts";
import type { DeviceSpeech } from "./device-speech.ts";
import { BREATH_IN, BREATH_OUT } from "./effects.ts";
import type { PhraseMaker } from "./phrase-maker.ts";
import { phrasesOf } from "./phrases.ts";
import type { Speech, Utterance } from "./speech.ts";

/** Milliseconds after which a line whose first words are not made is handed to the device's voice. */
const WAIT_WITH_DEVICE_VOICE = 800;
/** Where the device has no voice, giving up leaves only the caption, so the wait is longer. */
const WAIT_WITHOUT_DEVICE_VOICE = 2500;

/** The voice that ships with the page. A line starts at once with a breath, and is made while it plays. */
export class BuiltInSpeech implements Speech {
  private player: ClipPlayer | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly maker: PhraseMaker,
    private readonly device: DeviceSpeech,
  ) {}

  speak(utterance: Utterance): void {
    this.stop();
    const hasDeviceVoice = this.device.hasVoice();
    const player = this.maker.isLoaded || !hasDeviceVoice ? openClipPlayer(utterance.volume) : null;
    if (!player) return this.device.speak(utterance);
    const handOver = (): void => {
      if (this.player !== player) return;
      this.stop();
      this.device.speak(utterance);
    };
    this.player = player;
    this.timer = setTimeout(handOver, hasDeviceVoice ? WAIT_WITH_DEVICE_VOICE : WAIT_WITHOUT_DEVICE_VOICE);
    this.play(player, utterance).catch(handOver);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.player?.stop();
    this.player = null;
    this.device.stop();
  }

  /** A failure here shows when the line is said, and is dealt with there. */
  prepare(text: string): void {
    this.makeAhead(text).catch(() => undefined);
  }

  private async makeAhead(text: string): Promise<void> {
    await this.maker.load();
    for (const phrase of phrasesOf(text)) await this.maker.make(phrase);
  }

  private async play(player: ClipPlayer, { text, onStart, onEnd }: Utterance): Promise<void> {
    player.append(BREATH_IN);
    for (const [index, phrase] of phrasesOf(text).entries()) {
      const clip = await this.maker.make(phrase);
      if (this.player !== player) return;
      clearTimeout(this.timer);
      player.append(clip);
      if (index === 0) onStart();
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(onEnd, player.append(BREATH_OUT));
  }
}
