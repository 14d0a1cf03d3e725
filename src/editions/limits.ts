import { Refusal } from "../engine/refusal.ts";

export const EDITION_LIMITS = {
  /** Of a zip, and of its files once unpacked. */
  bytes: 1024 * 1024,
  files: 200,
  sheetRows: 2000,
  /** Names, values and punctuation marks in `edition.yaml`. */
  manifestTokens: 20_000,
  manifestLines: 50_000,
  /** Lists and settings inside one another. */
  manifestNesting: 32,
  /** How often YAML's aliases may repeat a value. */
  manifestAliases: 100,
  problems: 200,
};

export function requireWithinLimit(bytes: number, what: string): void {
  if (bytes > EDITION_LIMITS.bytes)
    throw new Refusal(`${what} is too large: the limit for an edition is 1 MB.`);
}
