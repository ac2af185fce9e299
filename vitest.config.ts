import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Loading the product takes seconds, so each worker does it once for all its files.
    isolate: false,
    setupFiles: ["tests/support/after-each-file.ts"],
    maxWorkers: Math.min(availableParallelism(), 4),
    // Most tests start a real server and database, which takes a while on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
