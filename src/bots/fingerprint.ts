const MARKS = { null: -1001, true: -1002, false: -1003, text: -1004, start: -1005, end: -1006 };

/** Two 32-bit hashes of one stream of whole numbers. */
class Hashes {
  low = 1;
  high = 2;

  mix(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    const high = Math.imul(this.high + word, 0x85ebca6b);
    this.low = low ^ (low >>> 15);
    this.high = high ^ (high >>> 13);
  }

  mixText(text: string): void {
    this.mix(MARKS.text);
    for (let index = 0; index < text.length; index++) this.mix(text.charCodeAt(index));
  }

  mixValue(value: unknown): void {
    if (typeof value === "number") {
      if (value === (value | 0)) this.mix(value);
      else this.mixText(String(value));
    } else if (typeof value === "boolean") this.mix(value ? MARKS.true : MARKS.false);
    else if (typeof value === "string") this.mixText(value);
    else if (typeof value !== "object" || value === null) this.mix(MARKS.null);
    else {
      const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
      this.mix(MARKS.start);
      for (let index = 0; index < items.length; index++) this.mixValue(items[index]);
      this.mix(MARKS.end);
    }
  }
}

/**
 * A 53-bit hash of plain data, which is several times faster to make than its JSON. It reads an object's values in
 * order and not their names, so it is for values of one type.
 */
export function fingerprint(value: unknown): number {
  const hashes = new Hashes();
  hashes.mixValue(value);
  return (hashes.high >>> 11) * 2 ** 32 + (hashes.low >>> 0);
}
