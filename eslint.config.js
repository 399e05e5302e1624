import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "release", "**/target", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["public/offline.js"],
    languageOptions: { globals: { ...globals.worker, RELEASE: "readonly" } },
  },
];
