"use client";

import { createContext, type ReactNode, use, useMemo } from "react";
import { type Translate, translatorFor, type Wording } from "@/lib/i18n/translator";

interface PageVoice {
  language: string;
  t: Translate<"pages">;
}

const Context = createContext<PageVoice | undefined>(undefined);

/** Gives browser code the small pages' messages in the reader's language, and in no other. */
export function PageWording({ wording, children }: { wording: Wording<"pages">; children: ReactNode }): ReactNode {
  const voice = useMemo(() => ({ language: wording.language, t: translatorFor(wording) }), [wording]);
  return <Context value={voice}>{children}</Context>;
}

export function usePageWording(): PageVoice {
  const voice = use(Context);
  if (!voice) throw new Error("usePageWording needs a <PageWording> above it");
  return voice;
}
