import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyStream, quickChance, IntegerStreamChance } from "./chance.ts";
import { range } from "./lists.ts";

test("the key stream is ChaCha20, whose first word under a zero key is published", () => {
  expect(new KeyStream("00".repeat(32), 0).word(0)).toBe(0xade0b876);
});

test("a word depends on its position, not on what was read before", () => {
  const key = "ab".repeat(32);
  const inOrder = new KeyStream(key, 0);
  const words = range(200).map((position) => inOrder.word(position));
  const backwards = new KeyStream(key, 0);
  expect(range(200).map((back) => backwards.word(199 - back))).toEqual(words.toReversed());
  expect(new Set(words).size).toBe(200);
});

test("a word that would favour low numbers is drawn again", () => {
  const words = [2 ** 32 - 1, 4];
  expect(new IntegerStreamChance(() => words.shift()).below(3)).toBe(1);
});

test("a shuffle keeps every item", () => {
  const keepsItems = fc.property(fc.array(fc.nat()), fc.integer(), (items, seed) => {
    expect(quickChance(seed).shuffled(items).sort()).toEqual(items.toSorted());
  });
  fc.assert(keepsItems, { seed: 1 });
});

test("every order of a shuffle is about as likely", () => {
  const chance = quickChance(1);
  const orders = range(6000).map(() => chance.shuffled([1, 2, 3]).join());
  const counts = [...new Set(orders)].map((order) => orders.filter((other) => other === order).length);
  expect(counts.map((count) => Math.abs(count - 1000) < 100)).toEqual(range(6).map(() => true));
});
