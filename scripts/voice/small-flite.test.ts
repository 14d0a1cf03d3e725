import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { synthesise } from "../../src/widgets/speech/flite.ts";
import { smallFlite, WHOLE_FLITE } from "./small-flite.js";

test("the small copy of Flite speaks exactly as the whole one does", async () => {
  const line = "Zoë, the quick beige fox vexes 1,203 jumpy thugs. Should Xq'rzl enjoy a chair, though?";
  const [small, whole] = await Promise.all(
    [smallFlite(), readFileSync(WHOLE_FLITE)].map(async (bytes) =>
      synthesise(await WebAssembly.compile(bytes), line),
    ),
  );
  expect(small.some((sample) => sample > 0.1)).toBe(true);
  expect(Buffer.from(small.buffer).equals(Buffer.from(whole.buffer))).toBe(true);
});
