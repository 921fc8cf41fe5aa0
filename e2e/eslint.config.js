import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["book/", "target/", "**/target/", ".toolchain/", "sliding/", "src/sliding/", "e2e/test-results/"] },
  js.configs.recommended,
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["widgets/*.js", "theme/*.js", "preprocessor/scripts/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, release: "readonly", path_to_root: "readonly" },
    },
  },
];
