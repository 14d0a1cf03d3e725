export interface Utterance {
  text: string;
  /** From 0 to 1. */
  volume: number;
  onStart: () => void;
  /** Also called for a line that could not be said. */
  onEnd: () => void;
}

/** A voice that says one line at a time. */
export interface Speech {
  speak(utterance: Utterance): void;
  stop(): void;
  /** Gets ready for a line that is about to come. */
  prepare?(text: string): void;
}
