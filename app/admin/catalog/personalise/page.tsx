import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { Empty } from "@/components/admin/empty";
import { TickAll } from "@/components/admin/tick-all";
import { Choice } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { Thumbnail } from "@/components/ui/thumbnail";
import { findGifts } from "@/lib/catalog/find-gifts";
import { clip } from "@/lib/contracts/text";
import { catalogMessages, shellMessages } from "@/lib/i18n/messages";
import { suggestedForText } from "@/lib/services/admin/made-to-order";
import { PersonaliseForm } from "./personalise-form";

const PAGE_SIZE = 100;

/** What is answered leaves the list, so there are no further pages. */
export default async function PersonalisePage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/catalog/personalise", props);
  const { shop, storefront, locale } = visit;
  const t = catalogMessages(locale);
  const ids = await suggestedForText(shop);
  const gifts = [...(await findGifts(shop.db, storefront, ids.slice(0, PAGE_SIZE))).values()];
  const parent = { href: "/admin/catalog", label: shellMessages(locale)("catalog") };
  return (
    <ConsolePage
      visit={visit}
      section="catalog"
      title={t("personalisation")}
      lead={t("count", { count: ids.length })}
      parent={parent}
    >
      {gifts.length === 0 ? (
        <Empty>{t("noneToPersonalise")}</Empty>
      ) : (
        <Panel>
          <PersonaliseForm visit={visit} written={t("personalisationExample")}>
            <p className="text-sm text-muted">{t("tickToPersonalise")}</p>
            <TickAll of="id" label={t("selectPage")} />
            {gifts.map(({ id, title, description, images }) => (
              <Choice
                key={id}
                name="id"
                value={id}
                label={
                  <span className="flex gap-3 text-sm wrap-anywhere">
                    <Thumbnail src={images[0] ?? null} className="size-12" />
                    <span>
                      <span className="block font-medium">{title}</span>
                      <span className="line-clamp-2 text-muted">{clip(description, 300)}</span>
                    </span>
                  </span>
                }
              />
            ))}
          </PersonaliseForm>
        </Panel>
      )}
    </ConsolePage>
  );
}
