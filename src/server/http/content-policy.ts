import type { IncomingMessage } from "node:http";

const FIRST_CHROMIUM_WITH_WASM_SOURCE = 97;

/** Every browser on iOS is Safari underneath. An iPad says that it is a Mac, with Safari's version. */
const SAFARI_15 = /\b(iPhone|CPU) OS 15_|\bVersion\/15\.[\d.]+ Safari\//;

/**
 * Naboo's lesson and practice range run WebAssembly. Browsers from before `wasm-unsafe-eval` allow that only
 * under `unsafe-eval`, which lets a script evaluate strings too. So it is sent to those browsers alone.
 */
export function webAssemblySource(userAgent = ""): string {
  const chromium = /\bChrome\/(\d+)/.exec(userAgent)?.[1];
  const isOld = chromium ? Number(chromium) < FIRST_CHROMIUM_WITH_WASM_SOURCE : SAFARI_15.test(userAgent);
  return isOld ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
}

/** The page may reach its own origin and nothing else. */
export const CONTENT_POLICY = {
  useDefaults: false,
  directives: {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'", ({ headers }: IncomingMessage) => webAssemblySource(headers["user-agent"])],
    imgSrc: ["'self'", "data:", "blob:"],
    // The silent video that keeps a screen awake on plain HTTP has a data: address.
    mediaSrc: ["'self'", "data:", "blob:"],
    objectSrc: ["'none'"],
    baseUri: ["'self'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};
