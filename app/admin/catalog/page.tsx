import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { choice, field } from "@/app/admin/_lib/fields";
import { openPage, type PageProps, type PageVisit } from "@/app/admin/_lib/page-guard";
import { interestOptions } from "@/app/admin/_lib/taxonomy-labels";
import { Empty } from "@/components/admin/empty";
import { Icon } from "@/components/admin/icon";
import { Options } from "@/components/admin/options";
import { Pager } from "@/components/admin/pager";
import { Selection } from "@/components/admin/selection";
import { Button, LinkButton } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { findGifts } from "@/lib/catalog/find-gifts";
import { catalogMessages, noteMessages, readinessMessages, shellMessages } from "@/lib/i18n/messages";
import { NEEDS } from "@/lib/recommender/inspect/readiness";
import { findMatching, GIFT_STATUSES } from "./catalog-query";
import { SELECTION_FORM, SelectionForm } from "./correct/selection-form";
import { GiftRow } from "./gift-row";

const PAGE_SIZE = 25;

export default async function CatalogPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/catalog", props);
  const { shop, storefront, locale, query, here } = visit;
  const t = catalogMessages(locale);
  const need = choice(query, "need", NEEDS);
  const { total } = await findMatching(visit, query, 0, 0);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(query.get("page"))) || 1));
  const { ids } = await findMatching(visit, query, (page - 1) * PAGE_SIZE, PAGE_SIZE);
  const found = await findGifts(shop.db, storefront, ids);
  const gifts = ids.flatMap((id) => found.get(id) ?? []);

  return (
    <ConsolePage
      visit={visit}
      section="catalog"
      title={shellMessages(locale)("catalog")}
      lead={t(storefront.catalog?.isDemo ? "demoCount" : "count", { count: total })}
      aside={
        <div className="flex flex-wrap gap-2">
          <LinkButton href="/admin/catalog/notes">{noteMessages(locale)("title")}</LinkButton>
          <LinkButton href="/admin/catalog/import" look="primary">
            <Icon name="upload" />
            {t("import")}
          </LinkButton>
        </div>
      }
    >
      {need ? (
        total > 0 && (
          <Notice tone="warn">
            {readinessMessages(locale)(need, { count: total })} {readinessMessages(locale)("tickThem")}
          </Notice>
        )
      ) : (
        <Filters visit={visit} />
      )}
      {total === 0 ? (
        <Empty>{need ? readinessMessages(locale)("allWell") : t("none")}</Empty>
      ) : (
        <Selection
          texts={{ selectPage: t("selectPage"), open: t("correctSelection"), close: t("close") }}
          editor={<SelectionForm visit={visit} total={total} />}
        >
          {gifts.map((gift) => (
            <GiftRow key={gift.id} gift={gift} visit={visit} form={SELECTION_FORM} />
          ))}
        </Selection>
      )}
      <Pager locale={locale} page={page} pages={pages} here={here} />
    </ConsolePage>
  );
}

function Filters({ visit: { locale, query } }: { visit: PageVisit }): ReactNode {
  const t = catalogMessages(locale);
  const shell = shellMessages(locale);
  return (
    <form role="search" className="grid grid-cols-2 items-end gap-3 md:grid-cols-[3fr_2fr_2fr_auto]">
      <TextField
        type="search"
        name="search"
        label={t("search")}
        defaultValue={field(query, "search")}
        className="max-md:col-span-2"
      />
      <SelectField name="interest" label={t("interest")} defaultValue={field(query, "interest")}>
        <Options blank={shell("all")} of={interestOptions(locale)} />
      </SelectField>
      <SelectField name="status" label={t("status")} defaultValue={field(query, "status")}>
        <Options blank={t("current")} of={GIFT_STATUSES.map((value) => ({ value, label: t(value) }))} />
      </SelectField>
      <Button className="max-md:col-span-2">{shell("search")}</Button>
    </form>
  );
}
