import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import hooks from "eslint-plugin-react-hooks";
import ts from "typescript-eslint";

export default defineConfig(
  { files: ["**/*.{js,ts,tsx}"], extends: [js.configs.recommended, ts.configs.recommended] },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "react-hooks": hooks },
    rules: {
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
      "no-eval": "error",
    },
  },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // What every browser had in 2021, the year of Chrome 95. That Chrome has the exceptions too.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowProperties: ["accent-color", "color-scheme", "outline", "user-select"],
          allowPropertyValues: { "overflow-wrap": ["anywhere"] },
          allowSelectors: ["focus-visible", "marker"],
        },
      ],
    },
  },
);
