import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "output/", "**/.venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  { files: ["templates/web/**"], languageOptions: { globals: globals.browser } },
  // Tests hand functions to the browser.
  {
    files: ["tests/**", "bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
