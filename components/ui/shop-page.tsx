import type { ReactNode } from "react";
import type { Look } from "@/lib/contracts/look";
import { Accent, Brand } from "./brand";
import { Document } from "./document";

interface ShopPageProps {
  lang: string;
  shopName: string;
  look: Look;
  /** Room for two columns. */
  wide?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of a page that a shopper reaches by a link: the shop's name above one column. */
export function ShopPage({ lang, shopName, look, wide, footer, children }: ShopPageProps): ReactNode {
  const column = `mx-auto w-full px-4 ${wide ? "max-w-5xl" : "max-w-2xl"}`;
  return (
    <Document lang={lang}>
      <Accent look={look} />
      <div className="flex min-h-dvh flex-col">
        <header className="border-b bg-surface">
          <div className={column}>
            <Brand name={shopName} look={look} />
          </div>
        </header>
        <main className={`${column} flex-1 py-8`}>{children}</main>
        {footer && <footer className={`${column} pb-8 text-sm text-muted`}>{footer}</footer>}
      </div>
    </Document>
  );
}
