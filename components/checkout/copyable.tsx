import type { ReactNode } from "react";
import { isWebAddress } from "@/lib/contracts/order-page";

/** A link or a tracking number, which one tap selects. */
export function Copyable({ text }: { text: string }): ReactNode {
  return (
    <p className="rounded-lg bg-sunken px-3 py-2.5 font-mono text-sm wrap-anywhere select-all">
      {isWebAddress(text) ? (
        <a href={text} rel="noreferrer" className="underline underline-offset-2">
          {text}
        </a>
      ) : (
        text
      )}
    </p>
  );
}
