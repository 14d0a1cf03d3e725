import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BuiltInSpeech } from "./built-in-speech.ts";
import { openClipPlayer } from "./clip-player.ts";
import { BREATH_IN, BREATH_OUT } from "./effects.ts";

vi.mock("./clip-player.ts");
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const LINE = "The doors are sealed. All of them.";

function speakLine({ isLoaded = true, hasVoice = true, takes = 100, fails = false } = {}) {
  const heard = [];
  const breaths = new Map([
    [BREATH_IN, "in"],
    [BREATH_OUT, "out"],
  ]);
  function append(clip) {
    heard.push(breaths.get(clip) ?? clip);
    return 1000;
  }
  openClipPlayer.mockReturnValue({ append, stop: () => heard.push("stop") });
  const make = (phrase) =>
    new Promise((resolve, reject) => setTimeout(fails ? reject : resolve, takes, phrase));
  const device = { hasVoice: () => hasVoice, speak: () => heard.push("device"), stop() {} };
  const speech = new BuiltInSpeech({ isLoaded, make }, device);
  speech.speak({ text: LINE, volume: 1, onStart() {}, onEnd: () => heard.push("end") });
  return { heard, speech };
}

const WHOLE = ["in", "The doors are sealed.", "All of them.", "out", "end"];

test.each([
  ["is said phrase by phrase", {}, WHOLE],
  ["goes to the device's voice until the module has loaded", { isLoaded: false }, ["device"]],
  ["goes to the device's voice if it is slow to make", { takes: 1500 }, ["in", "stop", "device"]],
  ["goes to the device's voice if it cannot be made", { fails: true }, ["in", "stop", "device"]],
  ["waits a little on a device with no voice", { isLoaded: false, hasVoice: false, takes: 1500 }, WHOLE],
])("a line starts at once, and %s", async (_, conditions, expected) => {
  const { heard } = speakLine(conditions);
  expect(heard).toEqual(expected.slice(0, 1));
  await vi.runAllTimersAsync();
  expect(heard).toEqual(expected);
});

test("a line that is stopped while it is being made is never heard", async () => {
  const { heard, speech } = speakLine();
  speech.stop();
  await vi.runAllTimersAsync();
  expect(heard).toEqual(["in", "stop"]);
});
