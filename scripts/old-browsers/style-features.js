import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { mdn } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const FUNCTIONS = [
  types,
  types.color,
  types.gradient,
  types.image,
  types["easing-function"],
  types["basic-shape"],
];

/** A page works, and looks much the same, in a browser that ignores these. */
const OPTIONAL = /^(-webkit-t|accent-color|cursor|overscroll-|scrollbar-|text-size-adjust|text-wrap)/;

/** MDN dates these by the last kind of box to take them. Grids always did, and flex boxes have a fallback. */
const ALIGNMENTS = ["start", "end"];

function unitNamed(unit) {
  if (/^cq/.test(unit)) return types.length.container_query_length_units;
  if (/^[dsl]v/.test(unit)) return types.length.viewport_percentage_units_dynamic;
  return types.length[unit];
}

function selectorFeatures(selector) {
  const found = [];
  const root = selectorParser().astSync(selector);
  root.walkNesting(() => found.push(["nesting", selectors.nesting]));
  root.walkPseudos(({ value, nodes }) => {
    // A prefixed selector is meant for one engine only.
    if (/^:+-/.test(value)) return;
    found.push([value, selectors[value.replace(/^:+/, "")]]);
    const isList = nodes.length > 1 || nodes[0]?.nodes.length > 1;
    if (value === ":not" && isList) found.push([":not() of several selectors", selectors.not.selector_list]);
  });
  return found;
}

function declarationFeatures({ prop, value }) {
  if (OPTIONAL.test(prop)) return [];
  const found = [[prop, properties[prop]]];
  valueParser(value).walk(({ type, value: word }) => {
    if (type === "function") found.push([`${word}()`, FUNCTIONS.find((table) => table[word])?.[word]]);
    if (type !== "word" || ALIGNMENTS.includes(word)) return;
    const { unit } = valueParser.unit(word);
    found.push(unit ? [unit, unitNamed(unit)] : [`${prop}: ${word}`, properties[prop]?.[word]]);
  });
  return found;
}

function atRuleFeatures({ name, params }) {
  const isRange = name === "media" && /[<>]/.test(params);
  return [isRange ? ["a range in @media", atRules.media.range_syntax] : [`@${name}`, atRules[name]]];
}

function enclosing(node, name) {
  if (!node || node.name === name) return node;
  return enclosing(node.parent, name);
}

function featuresOf(node) {
  if (node.type === "atrule") return atRuleFeatures(node);
  if (node.type === "decl") return enclosing(node, "font-face") ? [] : declarationFeatures(node);
  return node.type === "rule" && !enclosing(node, "keyframes") ? selectorFeatures(node.selector) : [];
}

/** The features that a style sheet uses, by name, each with its entry in MDN's tables. */
export function styleFeatures(source) {
  const used = new Map();
  postcss.parse(source).walk((node) => {
    // Only browsers that have a feature read `@supports`. Old ones do read `@supports not`.
    const condition = enclosing(node, "supports")?.params;
    if (condition && !condition.startsWith("not")) return;
    for (const [name, feature] of featuresOf(node)) if (feature) used.set(name, feature);
  });
  return used;
}
