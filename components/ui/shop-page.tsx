import type { ReactNode } from "react";
import { Document } from "./document";

interface ShopPageProps {
  lang: string;
  shopName: string;
  /** Room for two columns. */
  wide?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of a page that a shopper reaches by a link: the shop's name above one column. */
export function ShopPage({ lang, shopName, wide, footer, children }: ShopPageProps): ReactNode {
  const column = `mx-auto w-full px-4 ${wide ? "max-w-5xl" : "max-w-2xl"}`;
  return (
    <Document lang={lang}>
      <div className="flex min-h-dvh flex-col">
        <header className="border-b bg-surface">
          <div className={`${column} flex h-14 items-center gap-2.5 font-semibold`}>
            <img src="/api/icon" alt="" className="size-7 rounded-md object-contain" />
            <span className="truncate">{shopName}</span>
          </div>
        </header>
        <main className={`${column} flex-1 py-8`}>{children}</main>
        {footer && <footer className={`${column} pb-8 text-sm text-muted`}>{footer}</footer>}
      </div>
    </Document>
  );
}
