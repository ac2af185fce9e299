import type { ReactNode } from "react";
import type { Look } from "@/lib/contracts/look";
import { Accent } from "./brand";
import { Document } from "./document";

interface DeadEndProps {
  lang: string;
  title: string;
  advice: string;
  look?: Look;
  /** The way on. */
  children: ReactNode;
}

/** A page that is not there, or that failed. It needs nothing from the shop, which may be what is failing. */
export function DeadEnd({ lang, title, advice, look = {}, children }: DeadEndProps): ReactNode {
  return (
    <Document lang={lang}>
      <title>{title}</title>
      <Accent look={look} />
      <main className="mx-auto grid min-h-dvh max-w-md content-center justify-items-center gap-3 p-6 text-center">
        <img
          src={look.logo ?? "/api/icon"}
          alt=""
          className={`mb-2 h-12 max-w-56 rounded-box object-contain ${look.logo ? "bg-white p-1" : ""}`}
        />
        <h1 className="text-2xl font-semibold tracking-tight text-balance">{title}</h1>
        <p className="mb-3 text-pretty text-muted">{advice}</p>
        {children}
      </main>
    </Document>
  );
}
