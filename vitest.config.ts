import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limit only catches a test that hangs, so it leaves room for a slow, busy machine.
  test: { include: ["{src,scripts}/**/*.test.ts"], maxWorkers: 2, testTimeout: 180_000, hookTimeout: 60_000 },
});
