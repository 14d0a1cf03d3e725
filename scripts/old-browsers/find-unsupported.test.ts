import postcss from "postcss";
import { expect, test } from "vitest";
import { cssFallbacks } from "./css-fallbacks.js";
import { findUnsupported } from "./find-unsupported.js";

test.each([
  ["a.js", "Object.groupBy(a, b)", "groupBy is missing from chrome 85"],
  ["a.js", "a.isSubsetOf(b)", "isSubsetOf"],
  ["a.js", "a.replaceChildren()", "replaceChildren is missing from chrome 85"],
  ["a.js", "AbortSignal.timeout(1)", "timeout"],
  ["a.js", "crypto.randomUUID()", "randomUUID"],
  ["a.js", "new OffscreenCanvas(1, 1)", "safari 15.4"],
  ["a.js", "/(?<=a)b/.test(c)", "lookbehind"],
  ["a.js", "RegExp(`(?<!a)b`)", "lookbehind"],
  ["a.js", "class A { static {} }", "a static block"],
  ["a.js", "const a = await b()", "top-level await"],
  ["a.js", "using a = b()", "the syntax is too new"],
  ["a.js", "jsx(`p`, { style: { aspectRatio: 1 } })", "style: aspect-ratio"],
  ["a.css", "a { translate: 1px }", "translate is missing from chrome 85"],
  ["a.css", "a { --b: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a.css", "a { width: calc(2cqw + 1px) }", "cqw"],
  ["a.css", "a { align-items: safe center }", "safe"],
  ["a.css", "a:has(b) { top: 0 }", ":has"],
  ["a.css", "a:not(.b.c) { top: 0 }", ":not()"],
  ["a.css", "@container (min-width: 1px) { a { top: 0 } }", "@container"],
  ["a.css", "@supports not (height: 1dvh) { a { inset: 0 } }", "inset"],
])("a feature that is too new is reported: %s, %s", (name, source, finding) => {
  expect(findUnsupported(name, source).join()).toContain(finding);
});

test.each([
  ["a.js", "a?.b ?? c.replaceAll(d, e)"],
  ["a.js", "structuredClone(a.toSorted().findLast(b))"],
  ["a.js", "if (typeof OffscreenCanvas !== `undefined`) new OffscreenCanvas(1, 1)"],
  ["a.js", "a.showPopover?.()"],
  ["a.css", "a:not(.b) { display: flex; gap: min(1px, 2vh); text-wrap: balance }"],
  ["a.css", "@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }"],
])("a feature that is old enough, provided or optional passes: %s, %s", (name, source) => {
  expect(findUnsupported(name, source)).toEqual([]);
});

test.each([
  ["a{--b:calc(9dvh - var(--c))}", "@supports not (height: 1dvh){a{--b:calc(9vh - var(--c))}}"],
  ["a:focus-visible,b{top:0}", "@supports not selector(:focus-visible){a:focus,b{top:0}}"],
  [
    "a{overflow:clip;text-overflow:clip}",
    "@supports not (overflow: clip){a{overflow:hidden;text-overflow:clip}}",
  ],
  [
    "a{align-items:end;text-align:end}",
    "@supports not (accent-color: auto){a{align-items:flex-end;text-align:end}}",
  ],
  ["a{align-items:flex-end}", ""],
])("a rule is followed by its fallback: %s", (rule, fallback) => {
  expect(postcss([cssFallbacks()]).process(rule).css).toBe(rule + fallback);
});
