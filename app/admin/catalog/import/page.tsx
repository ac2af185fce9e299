import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { Icon } from "@/components/admin/icon";
import { LinkButton } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { catalogMessages, importMessages, shellMessages } from "@/lib/i18n/messages";
import { SourceForms } from "./source-forms";

export default async function ImportPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/catalog/import", props);
  const { locale } = visit;
  const t = importMessages(locale);
  const parent = { href: "/admin/catalog", label: shellMessages(locale)("catalog") };
  return (
    <ConsolePage
      visit={visit}
      section="catalog"
      title={catalogMessages(locale)("import")}
      lead={t("lead")}
      parent={parent}
    >
      <Panel>
        <SourceForms visit={visit} />
      </Panel>
      <Panel title={t("noExport")}>
        <p className="-mt-3 mb-4 text-sm text-muted">{t("noExportHint")}</p>
        <LinkButton href="/admin/catalog/export">
          <Icon name="download" />
          {t("download")}
        </LinkButton>
      </Panel>
    </ConsolePage>
  );
}
