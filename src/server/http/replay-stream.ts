import { Readable } from "node:stream";
import { setImmediate as afterOtherWork } from "node:timers/promises";
import { patched } from "../../engine/patch.ts";
import type { ReplayStep } from "../../protocol/messages.ts";
import type { ReplayOutline } from "../../service/records.ts";

export const VIEW_FORMS = ["whole", "patches"] as const;

/** In characters. Other work runs between two chunks. */
const CHUNK = 64 * 1024;

/** Only for steps that this server has written itself. */
const parseStep: (json: string) => ReplayStep = JSON.parse;

export function* parsedSteps(steps: string[]): Generator<ReplayStep> {
  for (const json of steps) yield parseStep(json);
}

function* withWholeViews(steps: Iterable<ReplayStep>): Generator<object> {
  let view: object | null = null;
  for (const { viewPatch, ...step } of steps) {
    view = patched(view, viewPatch);
    yield { ...step, view };
  }
}

async function* chunksOf(outline: ReplayOutline, steps: Iterable<object>): AsyncGenerator<string> {
  const ending = "]}";
  let chunk = JSON.stringify({ ...outline, steps: [] }).slice(0, -ending.length);
  let separator = "";
  for (const step of steps) {
    chunk += separator + JSON.stringify(step);
    separator = ",";
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = "";
    await afterOtherWork();
  }
  yield chunk + ending;
}

/** A replay's JSON, written only as fast as the client reads it. With whole views it is many times the record's size. */
export function replayStream(
  outline: ReplayOutline,
  steps: Iterable<ReplayStep>,
  views: (typeof VIEW_FORMS)[number],
): Readable {
  const chunks = chunksOf(outline, views === "whole" ? withWholeViews(steps) : steps);
  return Readable.from(chunks, { objectMode: false });
}
