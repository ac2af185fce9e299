import { createContext, use } from "react";
import type { Translate } from "@/lib/i18n/translator";
import type { Chat } from "./conversation/use-conversation";
import type { HostSettings } from "./developer/host-settings";

interface PreviewParts extends Chat {
  t: Translate<"preview">;
  locale: string;
  settings: HostSettings;
}

export const PreviewContext = createContext<PreviewParts | undefined>(undefined);

export function usePreview(): PreviewParts {
  const parts = use(PreviewContext);
  if (!parts) throw new Error("usePreview needs a <Preview> above it");
  return parts;
}
