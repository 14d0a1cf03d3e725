import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    cli: "src/cli/main.ts",
    index: "src/index.ts",
    "bot-worker": "src/server/bot-worker.ts",
    "replay-worker": "src/server/replay-worker.ts",
    "sqlite-worker": "src/store/sqlite-worker.ts",
    "lab-worker": "src/lab/lab-worker.ts",
  },
  platform: "node",
  fixedExtension: false,
  dts: { entry: "src/index.ts" },
  clean: ["dist/*.js", "dist/*.d.ts"],
});
