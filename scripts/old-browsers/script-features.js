import { parse } from "acorn";
import { ancestor as walk } from "acorn-walk";
import { browsersLacking, mdn } from "./support.js";

const { builtins, classes, operators, regular_expressions: patterns } = mdn.javascript;

const INSTANCES = { navigator: "Navigator", document: "Document", crypto: "Crypto", window: "Window" };

/** A built file has no types, so a method is known by its name alone, among these owners. */
const OWNERS = [
  ...["Array", "String", "Map", "Set", "Promise", "RegExp", "Date"].map((name) => builtins[name]),
  ...["EventTarget", "Node", "Element", "HTMLElement", "HTMLInputElement", "HTMLFormElement"].map(webApi),
  ...["HTMLDialogElement", "AbortSignal", "Animation", "CanvasRenderingContext2D", "AudioParam"].map(webApi),
];

const NEWER_PATTERNS = [
  ["lookbehind in a regular expression", /\(\?<[=!]/, patterns.lookbehind_assertion],
  ["a modifier in a regular expression", /\(\?[ims-]+:/, patterns.modifier],
];

function webApi(name) {
  return mdn.api[name];
}

function own(table, name) {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

function globalNamed(name) {
  return own(builtins, name) ?? own(mdn.api, name) ?? own(mdn.api.Window, name);
}

function memberOf(owner, name) {
  if (owner === "window" || owner === "globalThis") return globalNamed(name);
  if (own(INSTANCES, owner)) return own(webApi(INSTANCES[owner]), name);
  return own(own(builtins, owner), name) ?? own(own(mdn.api, owner), `${name}_static`);
}

/** Of the methods with this name, the one that most browsers have. */
function methodNamed(name) {
  const methods = OWNERS.flatMap((owner) => own(owner, name) ?? []);
  return methods.toSorted((one, other) => browsersLacking(one).length - browsersLacking(other).length)[0];
}

function textOf(node) {
  return node?.type === "TemplateLiteral" ? node.quasis[0].value.cooked : node?.value;
}

function kebabCase(name) {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** The features that a script uses, by name, each with its entry in MDN's tables. */
export function scriptFeatures(source) {
  const used = new Map();
  const tested = new Set();
  const use = (name, feature) => feature && used.set(name, feature);
  const usePattern = (pattern, flags = "") => {
    for (const [name, sign, feature] of NEWER_PATTERNS) if (sign.test(pattern)) use(name, feature);
    if (flags.includes("d")) use("the d flag", builtins.RegExp.hasIndices);
    if (flags.includes("v")) use("the v flag", builtins.RegExp.unicodeSets);
  };
  // The build turns a pattern that is too new into a call, which fails just the same, unless it is caught.
  const visitCall = ({ callee, arguments: [first, second], optional }, _state, ancestors) => {
    const isTried = ancestors.some(({ type }) => type === "TryStatement");
    if (callee.name === "RegExp" && !isTried) usePattern(textOf(first) ?? "", textOf(second));
    if (callee.type !== "MemberExpression" || callee.computed) return;
    if (optional) tested.add(callee.property.name);
    use(callee.property.name, methodNamed(callee.property.name));
  };

  // Syntax from after 2022 does not parse. What the oldest browsers lack of 2022 is looked for below.
  walk(parse(source, { ecmaVersion: 2022, sourceType: "module" }), {
    Identifier: ({ name }) => use(name, globalNamed(name)),
    MemberExpression: ({ object, property, computed }) =>
      computed || use(property.name, memberOf(object.name, property.name)),
    CallExpression: visitCall,
    NewExpression: visitCall,
    Literal: ({ regex }) => regex && usePattern(regex.pattern, regex.flags),
    StaticBlock: () => use("a static block", classes.static.initialization_blocks),
    UnaryExpression: ({ operator, argument }) =>
      operator === "typeof" && tested.add(argument.property?.name ?? argument.name),
    BinaryExpression: ({ operator, left }) => {
      if (operator === "in") tested.add(textOf(left));
      if (left.type === "PrivateIdentifier") use("#field in", classes.private_class_fields_in);
    },
    Program: ({ body }) => {
      const awaits = (node) => [node.expression, ...(node.declarations ?? []).map(({ init }) => init)];
      const hasAwait = body.flatMap(awaits).some((node) => node?.type === "AwaitExpression");
      if (hasAwait) use("top-level await", operators.await.top_level);
    },
    // An element's attributes, as JSX leaves them.
    Property: ({ key, value }) => {
      if (key.name === "inert") use("inert", mdn.api.HTMLElement.inert);
      for (const rule of key.name === "style" ? (value.properties ?? []) : []) {
        const property = kebabCase(rule.key?.name ?? "");
        use(`style: ${property}`, own(mdn.css.properties, property));
      }
    },
  });
  // A script that asks whether a feature is there is taken to manage without it.
  return new Map([...used].filter(([name]) => !tested.has(name)));
}
