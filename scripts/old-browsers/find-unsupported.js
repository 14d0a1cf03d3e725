import { readFileSync } from "node:fs";
import { scriptFeatures } from "./script-features.js";
import { styleFeatures } from "./style-features.js";
import { browsersLacking } from "./support.js";

const POLYFILLS = readFileSync(new URL("../../src/web/polyfills.ts", import.meta.url), "utf8");

/** `es.array.to-sorted.js` provides `toSorted`. */
const FROM_CORE_JS = [...POLYFILLS.matchAll(/core-js\/modules\/.*\.([\w-]+)\.js/g)].map(([, name]) =>
  name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
);

const ALLOWED = new Set([
  ...FROM_CORE_JS,
  "structuredClone",
  // css-fallbacks.js stands in for these.
  ...[":focus-visible", "dvh", "svh", "lvh", "dvw", "svw", "lvw"],
  ...["overflow: clip", "overflow-x: clip", "overflow-y: clip"],
  // Used only where they exist, by us or by a library.
  ...["audioSession", "userActivation", "connection", "fullscreenEnabled", "requestFullscreen"],
  ...["startViewTransition", "dispose", "asyncDispose", "WebTransport", "XRWebGLLayer", "captureStackTrace"],
  // Those of `Notification`, which turn notices look for first.
  ...["permission", "requestPermission"],
  // p-queue calls this only on a signal, and is given none.
  "throwIfAborted",
  // Libraries' own methods, which share a name with a newer one of the browser's.
  ...["escape", "when", "union", "getContextAttributes"],
]);

/** By feature, the one built file that has a fallback for it. There, a style keeps pointers off what is inert. */
const ALLOWED_IN = new Map([["inert", "ShownMoveLayout"]]);

function isAllowed(name, fileName) {
  return ALLOWED.has(name) || (ALLOWED_IN.has(name) && fileName.includes(ALLOWED_IN.get(name)));
}

/** A sentence for each feature of a built file that a supported browser lacks. */
export function findUnsupported(fileName, source) {
  const isStyle = fileName.endsWith(".css");
  let features;
  try {
    features = isStyle ? styleFeatures(source) : scriptFeatures(source);
  } catch (fault) {
    if (!(fault instanceof SyntaxError)) throw fault;
    return [`${fileName}: the syntax is too new: ${fault.message}`];
  }
  return [...features].flatMap(([name, feature]) => {
    const lacking = isAllowed(name, fileName) ? [] : browsersLacking(feature, { allowsPrefix: isStyle });
    return lacking.length > 0 ? [`${fileName}: ${name} is missing from ${lacking.join(", ")}`] : [];
  });
}
