import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { ShopPage } from "@/components/ui/shop-page";
import { languageOf } from "@/lib/contracts/language";
import type { PageContext } from "@/lib/contracts/order-page";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";

interface FrameProps {
  page: PageContext;
  title: string;
  wide?: boolean;
  children: ReactNode;
}

/** Every page of a test order says that it is one. */
export function Frame({ page, title, wide, children }: FrameProps): ReactNode {
  const { locale, shopName, contact, test } = page;
  const t = orderMessages(locale);
  const footer = (
    <div className="flex flex-wrap justify-between gap-x-6 gap-y-2 border-t pt-4 wrap-anywhere">
      {contact && <p>{t("contact", { contact })}</p>}
      <a href={`/privacy?lang=${languageOf(locale)}`} className="underline underline-offset-2">
        {checkoutMessages(locale)("privacy")}
      </a>
    </div>
  );
  return (
    <ShopPage lang={languageOf(locale)} shopName={shopName} look={page.look} wide={wide} footer={footer}>
      <title>{`${title} · ${shopName}`}</title>
      <div className="grid grid-cols-1 gap-5">
        {test && <Notice tone="warn">{t("testOrder")}</Notice>}
        {children}
      </div>
    </ShopPage>
  );
}
