import type { Environment } from "@/lib/platform/environment";
import type { ModelSettings } from "./client";

/** A key alone is not enough: many shells export one, and nobody should be billed for trying the preview page. */
export function modelSettingsOf({
  OPENAI_API_KEY,
  OPENAI_MODEL,
  OPENAI_BASE_URL,
}: Environment): ModelSettings | undefined {
  if (!OPENAI_API_KEY || !OPENAI_MODEL) return undefined;
  return { apiKey: OPENAI_API_KEY, model: OPENAI_MODEL, baseUrl: OPENAI_BASE_URL };
}
