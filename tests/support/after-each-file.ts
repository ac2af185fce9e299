// Test files share a worker and its loaded modules, so each must leave them as it found them.
import { afterAll, vi } from "vitest";
import { leftOpen } from "./left-open";

afterAll(async () => {
  vi.useRealTimers().unstubAllGlobals().unstubAllEnvs().restoreAllMocks();
  await Promise.all([...leftOpen].map((close) => close()));
});
