import { readFileSync } from "node:fs";

const SOURCE = new URL("../../src/web/too-old.js", import.meta.url);

/**
 * A Vite plugin that adds too-old.js to the page, as it is written. Vite bundles only modules, which the
 * oldest browsers skip, and the content security policy allows no inline script.
 */
export function tooOldScript() {
  let asset;
  let fileName;
  return {
    name: "too-old-script",
    apply: "build",
    buildStart() {
      asset = this.emitFile({ type: "asset", name: "too-old.js", source: readFileSync(SOURCE, "utf8") });
    },
    generateBundle() {
      fileName = this.getFileName(asset);
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: `./${fileName}` }, injectTo: "body" }],
  };
}
