import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { shellMessages } from "@/lib/i18n/messages";
import { Icon } from "./icon";

interface PagerProps {
  locale: string;
  page: number;
  pages: number;
  /** The list's address, with its filters. */
  here: string;
}

export function Pager({ locale, page, pages, here }: PagerProps): ReactNode {
  if (pages <= 1) return null;
  const t = shellMessages(locale);
  const [path, search] = here.split("?");
  const filters = [...new URLSearchParams(search)].filter(([name]) => name !== "page");
  const step = (direction: "previous" | "next", to: number): ReactNode => (
    <LinkButton
      href={`${path}?${new URLSearchParams([...filters, ["page", String(to)]])}`}
      aria-label={t(direction)}
      className={to < 1 || to > pages ? "invisible" : ""}
    >
      <Icon name={direction} />
    </LinkButton>
  );
  return (
    <nav aria-label={t("pages")} className="flex items-center justify-center gap-3">
      {step("previous", page - 1)}
      <form action={path} className="flex items-center gap-2 text-sm text-muted">
        {filters.map(([name, value], index) => (
          <input key={index} type="hidden" name={name} value={value} />
        ))}
        <input
          type="number"
          name="page"
          min={1}
          max={pages}
          defaultValue={page}
          aria-label={t("page")}
          className="min-h-11 w-20 rounded-box border border-line-strong bg-surface px-2 text-center text-ink"
        />
        / {pages.toLocaleString(locale)}
      </form>
      {step("next", page + 1)}
    </nav>
  );
}
