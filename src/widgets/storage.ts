import type * as z from "zod/mini";

// What this browser remembers. Where storage is blocked or full, nothing is, and play goes on.

/** The number is the format of everything under it. */
const PREFIX = "gamenight.1.";

function inStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export function recall<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  return inStorage((storage) => schema.parse(JSON.parse(storage.getItem(PREFIX + key) ?? "")));
}

export function remember(key: string, value: unknown): void {
  inStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(value)));
}

export function forget(key: string): void {
  inStorage((storage) => storage.removeItem(PREFIX + key));
}

export function rememberedKeys(): string[] {
  const keys = inStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** Every readable value whose key starts with `prefix`, by the rest of its key. */
export function recallUnder<Value>(prefix: string, schema: z.ZodMiniType<Value>): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const key of rememberedKeys().filter((known) => known.startsWith(prefix))) {
    const value = recall(key, schema);
    if (value !== undefined) values.set(key.slice(prefix.length), value);
  }
  return values;
}
