import postcss from "postcss";

/** What a browser that fails `test` gets in place of a newer feature: in selectors, or in some properties. */
const FALLBACKS = [
  { test: "selector(:focus-visible)", find: /:focus-visible/g, use: ":focus" },
  { test: "(height: 1dvh)", properties: /./, find: /(?<=\d)[dsl](v[hw])\b/g, use: "$1" },
  { test: "(overflow: clip)", properties: /^overflow/, find: /\bclip\b/g, use: "hidden" },
  // Chromium accepted `end` on a flex box long before obeying it, which came with `accent-color`.
  {
    test: "(accent-color: auto)",
    properties: /^(align|justify|place)-/,
    find: /(?<!-)\bend\b/g,
    use: "flex-end",
  },
];

/** Returns whether anything was replaced. */
function replaceIn(rule, { properties, find, use }) {
  const before = rule.toString();
  if (properties) {
    rule.walkDecls(properties, (declaration) => {
      declaration.value = declaration.value.replace(find, use);
    });
  } else {
    rule.selector = rule.selector.replace(find, use);
  }
  return rule.toString() !== before;
}

/** The copy may need another of the fallbacks too. */
function addFallbacks(rule, fallbacks) {
  fallbacks.forEach((fallback, index) => {
    const copy = rule.clone();
    if (!replaceIn(copy, fallback)) return;
    rule.after(postcss.atRule({ name: "supports", params: `not ${fallback.test}` }).append(copy));
    addFallbacks(copy, fallbacks.slice(index + 1));
  });
}

/**
 * A PostCSS plugin. It repeats a rule under `@supports not`, with an older feature in place of a newer one.
 * Unlike a second declaration, that also works in custom properties and in values that hold `var()`.
 */
export function cssFallbacks() {
  return {
    postcssPlugin: "css-fallbacks",
    OnceExit(root) {
      const rules = [];
      root.walkRules((rule) => {
        if (rule.parent.name !== "keyframes") rules.push(rule);
      });
      for (const rule of rules) addFallbacks(rule, FALLBACKS);
    },
  };
}
