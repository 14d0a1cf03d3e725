import { expect, test } from "vitest";
import { allowSound, keepInStep } from "./video-step.ts";

function videoAt(currentTime, paused = false) {
  const video = { currentTime, paused, duration: 60, seeking: false, playbackRate: 1, muted: false };
  return Object.assign(video, {
    play: async () => void (video.paused = false),
    pause: () => void (video.paused = true),
  });
}

test.each([
  ["in step, it plays on", 10, 10, true, { currentTime: 10, playbackRate: 1, paused: false }],
  ["a little behind, it hurries", 10, 10.5, true, { currentTime: 10, playbackRate: 1.25 }],
  ["a little ahead, it dawdles", 10, 9.5, true, { currentTime: 10, playbackRate: 0.75 }],
  ["far out, it jumps", 10, 30, true, { currentTime: 30, playbackRate: 1, paused: false }],
  [
    "with the clock stopped, it stops at the clock's time",
    10,
    9.5,
    false,
    { currentTime: 9.5, paused: true },
  ],
  ["before its start, it waits", 0, -1, true, { currentTime: 0, paused: true }],
  ["past its end, it does not start over", 60, 70, true, { currentTime: 60, paused: true }],
])("%s", (_, from, wanted, isRunning, expected) => {
  const video = videoAt(from);
  keepInStep(video, wanted, isRunning);
  expect(video).toMatchObject(expected);
});

test("a video that may not start with sound is muted", async () => {
  const refusal = Promise.reject(new DOMException("", "NotAllowedError"));
  const video = { ...videoAt(0, true), play: () => refusal };
  keepInStep(video, 0, true);
  await refusal.catch(() => undefined);
  expect(video.muted).toBe(true);
});

test.each([true, false])("a tap gives a muted video its sound, and leaves paused as %s", (paused) => {
  const video = videoAt(10, paused);
  video.muted = true;
  allowSound(video);
  expect(video).toMatchObject({ muted: false, paused });
});
