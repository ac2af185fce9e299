import type { ReactNode } from "react";
import { openPage, type PageProps, type PageVisit } from "@/app/admin/_lib/page-guard";
import { intervalOptions, refusalText } from "@/app/admin/catalog/import/import-texts";
import { AddressForm } from "@/app/admin/catalog/import/source-forms";
import { ActionForm } from "@/components/admin/action-form";
import { Facts } from "@/components/admin/facts";
import { Options } from "@/components/admin/options";
import { SelectField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { FeedStatus } from "@/lib/contracts/import";
import { formatTime } from "@/lib/i18n/format";
import { importMessages, settingsMessages } from "@/lib/i18n/messages";
import { readFeed } from "@/lib/importer/feed";
import { SettingsForm, SettingsPage } from "../settings-page";

export default async function FeedSettingsPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/settings/feed", props);
  const t = settingsMessages(visit.locale);
  const feed = await readFeed(visit.shop.db);
  return (
    <SettingsPage visit={visit}>
      {feed ? (
        <FeedPanels feed={feed} visit={visit} />
      ) : (
        <Panel title={t("feedTab")}>
          <p className="-mt-3 mb-4 text-sm text-muted">{t("noFeed")}</p>
          <AddressForm visit={visit} />
        </Panel>
      )}
    </SettingsPage>
  );
}

function FeedPanels({ feed, visit }: { feed: FeedStatus; visit: PageVisit }): ReactNode {
  const { locale, storefront } = visit;
  const t = settingsMessages(locale);
  const imports = importMessages(locale);
  const time = (at: Date): string => formatTime(at, locale, storefront.settings.timeZone);
  const refresh = "/admin/settings/feed/refresh";
  return (
    <>
      <Panel title={t("feedTab")}>
        <div className="grid grid-cols-1 gap-4">
          {feed.failure && (
            <Notice tone="bad">
              {t("feedFailed", { time: time(feed.failure.at) })} {refusalText(feed.failure.refusal, locale)}
            </Notice>
          )}
          <Facts
            of={[
              [imports("address"), feed.url],
              [t("lastRefresh"), time(feed.succeededAt)],
              [t("nextRefresh"), time(feed.dueAt)],
            ]}
          />
          <div className="flex flex-wrap gap-2">
            <ActionForm action={refresh} submit={t("refreshNow")} />
            <ActionForm action={refresh} submit={t("previewRefresh")} values={{ preview: "yes" }} look="soft" />
          </div>
        </div>
      </Panel>
      <Panel>
        <SettingsForm visit={visit} route="feed/schedule">
          <SelectField name="every" label={imports("refresh")} defaultValue={feed.everyMs}>
            <Options blank={imports("never")} of={intervalOptions(locale, feed.everyMs)} />
          </SelectField>
        </SettingsForm>
      </Panel>
    </>
  );
}
