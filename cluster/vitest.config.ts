import { defineConfig } from "vitest/config";

export default defineConfig({
  // These limits only catch a test that hangs, so they leave room for a slow, busy machine.
  test: {
    include: ["cluster/*.test.ts"],
    maxWorkers: 3,
    testTimeout: 900_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 120_000 } },
  },
});
