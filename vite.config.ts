import isPseudoClass from "@csstools/postcss-is-pseudo-class";
import react from "@vitejs/plugin-react";
import browserslistToEsbuild from "browserslist-to-esbuild";
import logical from "postcss-logical";
import selectorNot from "postcss-selector-not";
import { defineConfig } from "vite";
import { cssFallbacks } from "./scripts/old-browsers/css-fallbacks.js";
import { tooOldScript } from "./scripts/old-browsers/too-old-script.js";
import { voicePlugin } from "./scripts/voice/voice-plugin.js";

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [react(), tooOldScript(), voicePlugin()],
  // These rewrite what the oldest browsers lack, and keep each selector's specificity.
  css: { postcss: { plugins: [isPseudoClass(), selectorNot(), logical(), cssFallbacks()] } },
  worker: {
    format: "es",
    rolldownOptions: {
      // Safari runs a worker's first script a second time if a later chunk imports it, so that script shares nothing.
      output: {
        codeSplitting: { groups: [{ name: "in-worker", tags: ["$initial"], test: /^(?!.*worker\.ts$)/ }] },
      },
    },
  },
  build: {
    target: browserslistToEsbuild(),
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy takes no font from a data: address.
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
    chunkSizeWarningLimit: 3000,
  },
});
