import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([".next", "dist", "data", "test-results", "lib/platform/database/generated", "next-env.d.ts"]),
  // React's rules take half of ESLint's time, so they read only the folders that have React in them.
  { files: ["{app,components}/**"], extends: [next] },
  typescript.configs.strict,
  {
    rules: {
      // Pictures come from each merchant's own hosts, and widgets run outside Next.js.
      "@next/next/no-img-element": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      eqeqeq: "error",
    },
  },
  {
    files: ["{app,cli,components,discovery,lib,mcp,scripts}/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
