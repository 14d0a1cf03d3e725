import { expect, onTestFinished, test } from "vitest";
import { startPool } from "./pool.ts";

test("a thread starts from the source, as it does under npm run dev", async () => {
  const pool = startPool(
    "replay-worker",
    new URL("../server/threads/replay-thread.ts", import.meta.url).href,
  );
  onTestFinished(() => pool.destroy());
  expect((await pool.run({ file: Buffer.from("1. e4 e5"), viewer: null })).refusal).toContain(
    "not a Gamenight record",
  );
});
