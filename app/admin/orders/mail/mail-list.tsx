import type { ReactNode } from "react";
import { MAIL_PATH, orderPath } from "@/app/admin/_lib/links";
import type { PageVisit } from "@/app/admin/_lib/page-guard";
import { ActionForm } from "@/components/admin/action-form";
import { TextField } from "@/components/ui/field";
import { Badge } from "@/components/ui/notice";
import { formatTime } from "@/lib/i18n/format";
import { orderDeskMessages } from "@/lib/i18n/messages";
import type { MailRecord } from "@/lib/mail/outbox";

export function MailList({ mail, visit }: { mail: MailRecord[]; visit: PageVisit }): ReactNode {
  return (
    <ul className="divide-y">
      {mail.map((record) => (
        <MailRow key={record.id} record={record} visit={visit} />
      ))}
    </ul>
  );
}

function MailRow({ record, visit: { locale, storefront, here } }: { record: MailRecord; visit: PageVisit }): ReactNode {
  const t = orderDeskMessages(locale);
  const { id, subject, recipient, status, lastError, attempts, orderNumber, sentAt, dueAt } = record;
  const isInTrouble = status !== "unsent" && lastError !== null;
  return (
    <li className="grid grid-cols-1 gap-2 py-3 text-sm first:pt-0 last:pb-0">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0 wrap-anywhere">
          <a href={orderPath(orderNumber)} className="font-medium hover:underline">
            {subject}
          </a>
          <p className="text-muted">
            {recipient} · {formatTime(sentAt ?? dueAt, locale, storefront.settings.timeZone)}
          </p>
        </div>
        <Badge tone={isInTrouble ? "bad" : status === "unsent" ? "warn" : "neutral"}>
          {t(isInTrouble || status === "failed" ? "mail_trouble" : `mail_${status}`)}
        </Badge>
      </div>
      {isInTrouble && (
        <ActionForm action={`${MAIL_PATH}/retry`} submit={t("sendAgain")} values={{ id, back: here }} look="soft" small>
          <p className="text-bad wrap-anywhere">{t("mailError", { count: attempts, error: lastError })}</p>
          <TextField inputMode="email" name="to" label={t("sendTo")} defaultValue={recipient} className="max-w-sm" />
        </ActionForm>
      )}
    </li>
  );
}
