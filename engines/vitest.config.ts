import { defineConfig } from "vitest/config";

export default defineConfig({
  // These limits only catch a test that hangs, so they leave room for a slow, busy machine.
  test: {
    include: ["engines/*.test.ts"],
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 120_000, interval: 100 } },
  },
});
