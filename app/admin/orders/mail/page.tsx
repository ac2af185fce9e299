import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { MAIL_PATH } from "@/app/admin/_lib/links";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { ActionForm } from "@/components/admin/action-form";
import { Empty } from "@/components/admin/empty";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { orderDeskMessages, shellMessages } from "@/lib/i18n/messages";
import { failedMail } from "@/lib/mail/outbox";
import { MailList } from "./mail-list";

export default async function FailedMailPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage(MAIL_PATH, props);
  const t = orderDeskMessages(visit.locale);
  const mail = await failedMail(visit.shop.db);
  const back = { back: MAIL_PATH };
  const parent = { href: "/admin/orders", label: shellMessages(visit.locale)("orders") };
  return (
    <ConsolePage visit={visit} section="orders" title={t("failedMail")} parent={parent}>
      {mail.length > 0 && !visit.shop.env.SMTP_URL && <Notice tone="warn">{t("noMailServer")}</Notice>}
      <Panel title={t("testMail")}>
        <ActionForm action={`${MAIL_PATH}/test`} submit={t("sendTestMail")} values={back} look="soft">
          <TextField
            type="email"
            name="to"
            required
            label={t("sendTo")}
            hint={t("testMailHint")}
            className="max-w-sm"
          />
        </ActionForm>
      </Panel>
      {mail.length === 0 ? (
        <Empty>{t("noFailedMail")}</Empty>
      ) : (
        <Panel className="grid grid-cols-1 gap-5">
          {visit.shop.env.SMTP_URL && (
            <ActionForm action={`${MAIL_PATH}/retry-all`} submit={t("retryAll")} values={back} />
          )}
          <MailList mail={mail} visit={visit} />
        </Panel>
      )}
    </ConsolePage>
  );
}
