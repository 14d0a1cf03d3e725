import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../engine/lists.ts";
import { MessageRate } from "./message-rate.ts";

test("a second's messages pass at once, then so many a second, and silence saves up no more", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const rate = new MessageRate(30);
  function passingAfter(milliseconds) {
    vi.advanceTimersByTime(milliseconds);
    return range(100).filter(() => rate.allows()).length;
  }
  expect([0, 0, 500, 60_000].map(passingAfter)).toEqual([30, 0, 15, 30]);
});
