import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { cli: "src/cli/main.ts", index: "src/index.ts" },
  platform: "node",
  fixedExtension: false,
  dts: { entry: "src/index.ts" },
  clean: ["dist/*.js", "dist/*.d.ts"],
});
