import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import vue from "eslint-plugin-vue";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each layer may import only the layers before it. */
const layers = ["course", "harness", "hosts", "grading", "workspace", "doctor", "check", "cli"];

const layerRules = layers.map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...layers.slice(index + 1), "site", "solutions", "stages"].join("|")})/`,
            message: `Imports point one way: ${layers.join(" ← ")}.`,
          },
        ],
      },
    ],
  },
}));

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
