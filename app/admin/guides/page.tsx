import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { link } from "@/app/admin/_lib/links";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { CopyBox } from "@/components/admin/copy-box";
import { Empty } from "@/components/admin/empty";
import { LinkButton } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { catalogMessages, guideMessages, homeMessages, shellMessages } from "@/lib/i18n/messages";
import { guidePath } from "@/lib/shop/guides";

export default async function GuidesPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/guides", props);
  const { locale, storefront } = visit;
  const [t, home] = [guideMessages(locale), homeMessages(locale)];
  const { guides = [] } = storefront.settings;
  const add = (
    <LinkButton href="/admin/guides/edit" look="primary">
      {t("new")}
    </LinkButton>
  );
  return (
    <ConsolePage visit={visit} section="guides" title={shellMessages(locale)("guides")} lead={t("lead")} aside={add}>
      {guides.length === 0 && <Empty>{t("none")}</Empty>}
      {guides.map((guide) => (
        <Panel key={guide.slug} className="grid grid-cols-1 gap-3">
          <div className="flex items-center justify-between gap-3">
            <h2 className="text-lg font-semibold wrap-anywhere">{guide.name}</h2>
            <LinkButton href={link("/admin/guides/edit", { slug: guide.slug })} small className="shrink-0">
              {home("change")}
            </LinkButton>
          </div>
          <p className="flex flex-wrap items-center gap-2 text-sm text-muted wrap-anywhere">
            <Badge>{catalogMessages(locale)("count", { count: guide.giftIds.length })}</Badge>
            {guide.words.join(" · ")}
          </p>
          <CopyBox
            text={storefront.origin + guidePath(guide)}
            texts={{ label: guide.name, copy: home("copy"), copied: home("copied") }}
          />
        </Panel>
      ))}
    </ConsolePage>
  );
}
