import { readdirSync } from "node:fs";
import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import vue from "eslint-plugin-vue";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each folder of src/ may import only those before it. */
const layers =
  `launcher course harness models hosts grading workspace doctor check slides room serve
  site-build for-site cli`.split(/\s+/);

const unlisted = readdirSync(new URL("src", import.meta.url)).find((it) => !layers.includes(it));
if (unlisted) throw new Error(`Give src/${unlisted} its place in the layers of eslint.config.js.`);

/** Forbids imports that climb out of `files` and into one of the folders. */
function forbid(files, folders, message) {
  const regex = `^(\\.\\./)+(${folders.join("|")})/`;
  const dynamic = `:matches(ImportExpression, TSImportType) > Literal[value=/${regex.replaceAll("/", "\\u002F")}/]`;
  return {
    files: [files],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
      "no-restricted-syntax": ["error", { selector: dynamic, message }],
    },
  };
}

const aroundSrc = ["bin", "scripts", "bench", "tests"];
const layerRules = [
  ...layers.map((layer, index) =>
    forbid(
      `src/${layer}/**`,
      [...layers.slice(index + 1), ...aroundSrc, "site", "solutions", "stages"],
      `Imports point one way: ${layers.join(" ← ")}.`,
    ),
  ),
  forbid("site/**", ["src", ...aroundSrc], 'The site uses the engine through "#engine/…".'),
  forbid("slides/**", ["src/(?!slides)[^/]+", ...aroundSrc], "The theme uses src/slides alone."),
  forbid("bin/**", ["src/(?!launcher)[^/]+"], "An older Node can run src/launcher alone."),
  forbid("scripts/**", ["bench", "tests"], "Imports point one way: scripts ← bench ← tests."),
  forbid("bench/**", ["tests"], "Imports point one way: scripts ← bench ← tests."),
];

export default defineConfig(
  globalIgnores(["dist", ".toolchain", "reports", "**/.astro", "**/.mastra"]),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    files: ["slides/**/*.vue"],
    extends: [vue.configs["flat/essential"]],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // Slidev names a layout after its file.
    rules: { "vue/multi-word-component-names": "off" },
  },
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["{src,site,bench,scripts}/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    // A starter names the parameters and imports that the learner is about to use.
    files: ["stages/*/starter/**", "tests/fixtures/**/starter/**"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  {
    files: ["tests/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ExpressionStatement > CallExpression > [object.name=fc][property.name=assert]",
          message: "Await it, or the test passes before the property is checked.",
        },
      ],
    },
  },
  layerRules,
);
