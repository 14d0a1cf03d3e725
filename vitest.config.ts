import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const files = ["src", "scripts"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".test.ts"));

// Loading the same modules afresh for each file is slow, so files share a process. Those that replace a
// module, a global or the clock get one of their own.
const isolated = files.filter((path) => /\bvi\.(mock|stub|useFake)/.test(readFileSync(path, "utf8")));

export default defineConfig({
  resolve: {
    alias: [{ find: /^(\.\.\/)+workers\/pool\.ts$/, replacement: resolve("scripts/built-pool.testkit.ts") }],
  },
  test: {
    maxWorkers: 2,
    // The limits only catch a test that hangs, so they leave room for a slow, busy machine.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["{src,scripts}/**/*.test.ts"], exclude: isolated, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: isolated } },
    ],
  },
});
