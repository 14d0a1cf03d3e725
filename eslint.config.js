import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/*.testkit.ts"];
const PURE = ["src/engine/**", "src/table/**", "src/service/**", "src/games/*/rules/**"];

export default defineConfig(
  { ignores: ["dist", "site", "test-results", "playwright-report"] },
  js.configs.recommended,
  typescript.configs.strict,
  // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when empty.
  { files: ["e2e/**"], rules: { "no-empty-pattern": "off" } },
  {
    files: ["scripts/**", "bench/**/*.js"],
    languageOptions: {
      globals: { process: "readonly", console: "readonly", fetch: "readonly", URL: "readonly" },
    },
  },
  {
    files: ["src/web/turn-notices/notice-worker.js"],
    languageOptions: { globals: { self: "readonly", fetch: "readonly", URL: "readonly" } },
  },
  {
    files: ["src/web/too-old.js"],
    languageOptions: { globals: { window: "readonly", document: "readonly" } },
  },
  {
    files: ["src/**/*.{ts,tsx}", "bench/**/*.ts"],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["src/web/**", "src/widgets/**", "src/games/*/ui/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: PURE,
    ignores: TESTS,
    rules: {
      "no-restricted-globals": [
        "error",
        "window",
        "document",
        "process",
        "Date",
        "performance",
        "setTimeout",
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
