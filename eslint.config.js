import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv*/"] },
  {
    files: ["cpm_graph/server/page/**/*.js"],
    ignores: ["cpm_graph/server/page/dom.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Text stays text: use h()." }],
    },
  },
];
