import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { at } from "./lists.ts";

export interface Chance {
  /** A whole number from 0 up to but without `bound`. */
  below(bound: number): number;
  /** A number from 0 up to but without 1. */
  fraction(): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

const WORD_RANGE = 2 ** 32;

/** Fair draws made from a source of 32-bit words. */
export class IntegerStreamChance implements Chance {
  constructor(private readonly nextWord: () => number) {}

  below(bound: number): number {
    if (!(bound >= 1)) throw new RangeError("There is nothing to draw from");
    const unbiasedRange = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = this.nextWord();
      if (word < unbiasedRange) return word % bound;
    }
  }

  fraction(): number {
    return this.nextWord() / WORD_RANGE;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = at(result, other);
      result[other] = at(result, last);
      result[last] = item;
    }
    return result;
  }
}

const WORDS_A_BLOCK = 16;
const WORDS_A_PAGE = 4 * WORDS_A_BLOCK;

/** A ChaCha20 key stream read by position, so that a draw counter is all a saved game needs. */
export class KeyStream {
  private readonly key: Uint8Array;
  private readonly nonce = new Uint8Array(12);
  private pageNumber = -1;
  private page: DataView = new DataView(new ArrayBuffer(0));

  /** Streams of one key tell nothing about each other. */
  constructor(key: string, stream: number) {
    this.key = hexToBytes(key);
    this.nonce[0] = stream;
  }

  word(position: number): number {
    const pageNumber = Math.floor(position / WORDS_A_PAGE);
    if (pageNumber !== this.pageNumber) {
      const bytes = new Uint8Array(WORDS_A_PAGE * 4);
      chacha20(this.key, this.nonce, bytes, bytes, (pageNumber * WORDS_A_PAGE) / WORDS_A_BLOCK);
      this.page = new DataView(bytes.buffer);
      this.pageNumber = pageNumber;
    }
    return this.page.getUint32((position % WORDS_A_PAGE) * 4, true);
  }
}

export type Seed = string | number;

/** A game's key: from the seed if there is one, or else from the platform's secure source. */
export function makeKey(seed?: Seed): string {
  return bytesToHex(seed === undefined ? randomBytes(32) : sha256(utf8ToBytes(String(seed))));
}

/** A fast generator for bots. Its seed is only 32 bits, so it must never deal real cards. */
export function quickChance(seed: number): Chance {
  const generator = xoroshiro128plus(seed | 0);
  // Its first words are nearly the seed itself, so close seeds would start alike.
  for (let skipped = 0; skipped < 4; skipped++) generator.next();
  return new IntegerStreamChance(() => generator.next() >>> 0);
}
