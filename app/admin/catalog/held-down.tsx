import type { ReactNode } from "react";
import { giftPath } from "@/app/admin/_lib/links";
import { ActionForm } from "@/components/admin/action-form";
import { Disclosure } from "@/components/admin/disclosure";
import { Panel } from "@/components/ui/panel";
import type { HeldDownCount } from "@/lib/contracts/import";
import { importMessages } from "@/lib/i18n/messages";

const FIRST_GIFTS = 5;

interface HeldDownProps {
  counts: HeldDownCount[];
  locale: string;
  /** When the counts were read. Without it they are only listed. */
  seen?: Date;
}

export function HeldDown({ counts, locale, seen }: HeldDownProps): ReactNode {
  if (counts.length === 0) return null;
  const t = importMessages(locale);
  const ids = [...new Set(counts.map(({ giftId }) => giftId))];
  const restock = (label: string, id = ""): ReactNode =>
    seen && (
      <ActionForm
        action="/admin/catalog/restocked"
        submit={label}
        values={{ id, seen: String(seen.getTime()), back: "/admin" }}
        look="soft"
        small
      />
    );
  const list = (part: string[]): ReactNode => (
    <ul className="grid grid-cols-1 divide-y text-sm">
      {part.map((id) => (
        <li key={id} className="flex items-center justify-between gap-3 py-2.5">
          <div className="min-w-0 wrap-anywhere">
            {counts
              .filter(({ giftId }) => giftId === id)
              .map(({ title, count, sent }) => (
                <p key={title}>
                  <a href={giftPath(id)} className="font-medium hover:underline">
                    {title}
                  </a>{" "}
                  <span className="block text-muted">{t("heldDownCount", { count, sent })}</span>
                </p>
              ))}
          </div>
          <div className="shrink-0">{restock(t("restocked"), id)}</div>
        </li>
      ))}
    </ul>
  );
  const rest = ids.slice(FIRST_GIFTS);
  return (
    <Panel title={t("heldDown", { count: counts.length })}>
      <p className="-mt-3 mb-2 text-sm text-muted">{t("heldDownHint")}</p>
      <div className="grid grid-cols-1 gap-2">
        {list(ids.slice(0, FIRST_GIFTS))}
        {rest.length > 0 && <Disclosure label={t("moreProblems", { count: rest.length })}>{list(rest)}</Disclosure>}
        {ids.length > 1 && restock(t("allRestocked"))}
      </div>
    </Panel>
  );
}
