// For the package, the game and their tests. Run it from the top of the repository.
import process from "node:process";
import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  {
    files: ["**/*.js", "**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ["apps/web/tsconfig.json", "libmatch/bindings/js/tsconfig.json"],
        tsconfigRootDir: process.cwd(),
      },
    },
    rules: {
      "max-lines": ["error", 300],
      "no-irregular-whitespace": ["error", { skipTemplates: true }], // as French puts before a colon
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  { files: ["apps/web/src/ui/**"], extends: [hooks.configs["recommended-latest"]] },
  {
    // The controller and what it keeps know no page.
    files: ["apps/web/src/{game,storage,sharing,state,language}/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["window", "document", "location", "navigator", "performance", "setTimeout"],
        ...["localStorage", "sessionStorage", "indexedDB"],
      ],
      "no-restricted-imports": ["error", { patterns: ["preact*", "**/ui/*"] }],
    },
  },
);
