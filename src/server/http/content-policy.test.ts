import { expect, test } from "vitest";
import { webAssemblySource } from "./content-policy.ts";

const chromium = (version) =>
  `Mozilla/5.0 (Linux) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version}.0.1.1 Safari/537.36`;
const iPhone = (version, browser) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 ${browser} Mobile/15E148 Safari/604.1`;
const mac = (version) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/${version} Safari/605.1.15`;

test.each([
  chromium(85),
  chromium(96),
  iPhone("15_4", "Version/15.4"),
  iPhone("15_8", "CriOS/120.0"),
  mac("15.6.1"),
])("a browser from before wasm-unsafe-eval gets unsafe-eval: %s", (userAgent) => {
  expect(webAssemblySource(userAgent)).toBe("'unsafe-eval'");
});

test.each([
  chromium(97),
  chromium(140),
  iPhone("16_0", "Version/16.0"),
  mac("17.5"),
  "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
  "curl/8.0",
  undefined,
])("any other client may run WebAssembly, but not evaluate strings: %s", (userAgent) => {
  expect(webAssemblySource(userAgent)).toBe("'wasm-unsafe-eval'");
});
