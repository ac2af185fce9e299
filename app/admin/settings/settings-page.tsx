import type { ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { Tabs } from "@/components/admin/tabs";
import { settingsMessages, shellMessages } from "@/lib/i18n/messages";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import type { PageVisit } from "@/app/admin/_lib/page-guard";

const TABS = ["shop", "checkout", "shipping", "currency", "feed", "access"] as const;

interface SettingsProps {
  visit: PageVisit;
  children: ReactNode;
}

export function SettingsPage({ visit, children }: SettingsProps): ReactNode {
  const t = settingsMessages(visit.locale);
  const title = shellMessages(visit.locale)("settings");
  const tabs = TABS.map((tab) => {
    const href = tab === "shop" ? "/admin/settings" : `/admin/settings/${tab}`;
    return { href, label: t(`${tab}Tab`), isCurrent: href === visit.here.split("?")[0] };
  });
  return (
    <ConsolePage visit={visit} section="settings" title={title}>
      <Tabs label={title} tabs={tabs} />
      <div className="grid max-w-3xl grid-cols-1 gap-5">{children}</div>
    </ConsolePage>
  );
}

/** Saves the settings that its fields are named after. Opened from the checklist, it goes back there. */
export function SettingsForm({ visit, route = "save", children }: SettingsProps & { route?: string }): ReactNode {
  const back = visit.query.has("setup") ? "/admin" : visit.here;
  return (
    <ActionForm action={`/admin/settings/${route}`} submit={shellMessages(visit.locale)("save")} values={{ back }}>
      {children}
    </ActionForm>
  );
}
