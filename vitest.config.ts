import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Most tests start a real server and database, which takes a while on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
