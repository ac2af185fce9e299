"use client";

import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";

interface CopyBoxProps {
  text: string;
  /** Shows only the first lines of the text. */
  long?: boolean;
  texts: Record<"label" | "copy" | "copied", string>;
}

export function CopyBox({ text, texts, long }: CopyBoxProps): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no clipboard; selected, the text is one keystroke from being copied.
      if (code.current) window.getSelection()?.selectAllChildren(code.current);
    }
  }

  return (
    <div role="group" aria-label={texts.label} className="flex items-center gap-3 rounded-box bg-sunken p-2 pl-3">
      <code
        ref={code}
        className={`min-w-0 flex-1 text-sm wrap-anywhere select-all ${long ? "line-clamp-3 whitespace-pre-line" : ""}`}
      >
        {text}
      </code>
      <Button type="button" small onClick={copy} aria-live="polite" className="shrink-0">
        {isCopied ? texts.copied : texts.copy}
      </Button>
    </div>
  );
}
