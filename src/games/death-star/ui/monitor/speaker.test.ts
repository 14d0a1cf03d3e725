import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isSpeaking } from "../../../../widgets/sound.ts";
import { DeviceSpeech } from "../../../../widgets/speech/device-speech.ts";
import { Speaker } from "./speaker.ts";

/** A voice that queues what it is given, as a browser's does. */
function fakeVoice() {
  const queue = [];
  const voice = {
    whole: [],
    cut: [],
    queued: () => queue.map(({ text }) => text),
    speak: (utterance) => queue.push(utterance),
    cancel() {
      for (const utterance of queue.splice(0)) {
        voice.cut.push(utterance.text);
        utterance.onerror();
      }
    },
    finish() {
      const utterance = queue.shift();
      voice.whole.push(utterance.text);
      utterance.onend();
    },
  };
  const speaker = new Speaker(new DeviceSpeech(voice));
  return { voice, speaker, say: (kind, text) => speaker.say({ kind, text }, 1) };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("SpeechSynthesisUtterance", function (text) {
    this.text = text;
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a command cuts into chatter, and so comes on time", () => {
  const { voice, say } = fakeVoice();
  say("confusion", "chatter");
  say("rotate", "command");
  expect([voice.cut, voice.queued()]).toEqual([["chatter"], ["command"]]);
});

test("a command is never cut: chatter is dropped, and the next command follows it", () => {
  const { voice, say } = fakeVoice();
  say("rotate", "first");
  say("search", "second");
  say("countdown", "chatter");
  voice.finish();
  voice.finish();
  expect([voice.whole, voice.cut, voice.queued()]).toEqual([["first", "second"], [], []]);
});

test("commands do not pile up, and one that has gone stale is dropped", () => {
  const { voice, say } = fakeVoice();
  for (const text of ["first", "second", "third"]) say("patrol", text);
  voice.finish();
  expect(voice.queued()).toEqual(["third"]);
  say("patrol", "fourth");
  vi.advanceTimersByTime(6000);
  voice.finish();
  expect(voice.queued()).toEqual([]);
});

test("a voice that never reports the end of a line does not silence the tape", () => {
  const { voice, say } = fakeVoice();
  say("patrol", "stuck");
  vi.advanceTimersByTime(20_000);
  say("patrol", "next");
  expect(voice.queued()).toEqual(["next"]);
});

test("muting stops the line and forgets the one that waits", () => {
  const { voice, speaker, say } = fakeVoice();
  say("patrol", "first");
  say("patrol", "second");
  speaker.stop();
  expect([voice.cut, voice.queued()]).toEqual([["first"], []]);
});

test("the music is told when a line starts and ends, even by a voice that reports nothing", () => {
  const { voice, say } = fakeVoice();
  say("patrol", "first");
  expect(isSpeaking.get()).toBe(true);
  voice.finish();
  expect(isSpeaking.get()).toBe(false);
  say("patrol", "stuck");
  vi.advanceTimersByTime(20_000);
  expect(isSpeaking.get()).toBe(false);
});
