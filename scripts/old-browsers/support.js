import { createRequire } from "node:module";
import browserslist from "browserslist";

const require = createRequire(import.meta.url);

/** MDN's tables of which browser has which feature. */
export const mdn = require("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios" };

function compareVersions(one, other) {
  return one.replace("≤", "").localeCompare(other, "en", { numeric: true });
}

/** The oldest version of each browser in the browserslist. */
const OLDEST = new Map();
for (const entry of browserslist()) {
  const [name, version] = entry.split(/[ -]/);
  const browser = MDN_NAMES[name] ?? name;
  if (!OLDEST.has(browser) || compareVersions(version, OLDEST.get(browser)) < 0) OLDEST.set(browser, version);
}

/** The build adds vendor prefixes, so a prefixed feature counts in a style sheet. */
function covers(statement, version, allowsPrefix) {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name } = statement;
  if (!added || flags || alternative_name || (prefix && !allowsPrefix)) return false;
  return compareVersions(added, version) <= 0 && !(removed && compareVersions(removed, version) <= 0);
}

/** The oldest supported browsers that lack one of MDN's features, such as `["chrome 85"]`. */
export function browsersLacking(feature, { allowsPrefix = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = ([browser, version]) =>
    [support[browser]].flat().some((statement) => covers(statement, version, allowsPrefix));
  return [...OLDEST].filter((oldest) => !has(oldest)).map((oldest) => oldest.join(" "));
}
