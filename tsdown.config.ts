import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    cli: "src/cli/main.ts",
    index: "src/index.ts",
    "bot-worker": "src/server/threads/bot-worker.ts",
    "replay-worker": "src/server/threads/replay-worker.ts",
    "review-worker": "src/server/threads/review-worker.ts",
    "sqlite-worker": "src/store/sqlite-worker.ts",
    "lab-worker": "src/lab/lab-worker.ts",
  },
  platform: "node",
  fixedExtension: false,
  dts: { entry: "src/index.ts" },
  clean: ["dist/*.js", "dist/*.d.ts"],
});
