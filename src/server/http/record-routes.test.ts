import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../engine/lists.ts";
import { patched } from "../../engine/patch.ts";
import { startMatch } from "../../index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { serve } from "../server.testkit.ts";
import { ReplayThread } from "../threads/replay-thread.ts";

/** Avatar's set-up, followed by a step with each of the patches. */
async function recordWith(patches) {
  const record = (await startMatch("avatar", { seed: 1 })).record();
  const [first] = record.steps;
  const later = patches.map((patch) => ({ ...first, input: { kind: "cue" }, events: [], patch }));
  return { ...record, steps: [first, ...later] };
}

const set = (path, value) => [{ op: "add", path, value }];

test("a replay has whole views unless patches are asked for, and both tell the same game", async () => {
  const match = await startMatch("avatar", { players: 2, seed: 1 });
  const views = [match.view(1)];
  while (!match.outcome()) {
    const [seat] = match.waitingOn();
    match.act(seat, match.moves(seat)[0].action);
    views.push(match.view(1));
  }
  const server = await serve();
  const whole = (await server.request("api/replays?seat=1", match.record())).body;
  const { steps, ...outline } = (await server.request("api/replays?seat=1&views=patches", match.record()))
    .body;
  let view = null;
  const rebuilt = steps.map(({ viewPatch, ...step }) => ({
    ...step,
    view: (view = patched(view, viewPatch)),
  }));
  expect(whole).toEqual({ ...outline, steps: rebuilt });
  expect(whole.steps.map((step) => step.view)).toEqual(views);
});

test("a long game with a large state is replayed, in about the size of its record", async () => {
  const large = [...set("/unseen", "x".repeat(100_000)), ...set("/discards", ["x".repeat(10_000)])];
  const record = await recordWith([large, ...range(2500).map(() => [])]);
  const server = await serve();
  const [whole, patches] = [
    await server.request("api/replays", record),
    await server.request("api/replays?views=patches", record),
  ];
  expect(whole.body.steps).toHaveLength(record.steps.length);
  expect(JSON.stringify(whole.body).length).toBeGreaterThan(LIMITS.recordBytes);
  expect(JSON.stringify(patches.body).length).toBeLessThan(JSON.stringify(record).length);
});

test("a record is refused, with the limit, for what its steps add up to or for its edition", async () => {
  const server = await serve();
  const refusalOf = async (record) => (await server.request("api/replays", record)).body.message;
  const wide = range(4).map((step) => set(`/extra${step}`, Array(100_000).fill(0)));
  const deep = range(40).map((step) => set("/in".repeat(step + 1), {}));
  const edition = { "notes.txt": "x".repeat(3 * LIMITS.editionTextBytes) };
  expect(await refusalOf(await recordWith(wide))).toContain("at step 3: the limit is 300000 values");
  expect(await refusalOf(await recordWith(deep))).toMatch(/at step 32: .* 32 levels/);
  expect(await refusalOf({ ...(await recordWith([])), edition })).toContain("the limit is 2 MB");
  expect(await refusalOf("[".repeat(1_000_000))).toContain("the limit is 32 levels");
});

test("a step that is not JSON is named", async () => {
  const text = JSON.stringify(await recordWith([set("/extra", 12345)])).replace("12345", "12x45");
  const { body } = await (await serve()).request("api/replays", text);
  expect(body.message).toBe("This record is damaged at step 1: it is not JSON.");
});

test("a record that is not read in time is refused, with the limit", async () => {
  const thread = new ReplayThread({ error: vi.fn() }, 0);
  onTestFinished(() => thread.close());
  const upload = { file: Buffer.from("{}"), viewer: null };
  await expect(thread.replay("ann", upload)).rejects.toThrow("too long to read: the limit is 0 seconds");
});
