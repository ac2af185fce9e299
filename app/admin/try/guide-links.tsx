import type { ReactNode } from "react";
import { field } from "@/app/admin/_lib/fields";
import { link } from "@/app/admin/_lib/links";
import { occasionOptions } from "@/app/admin/_lib/taxonomy-labels";
import type { Visit } from "@/app/admin/_lib/visit";
import { LinkButton } from "@/components/ui/button";
import { guideMessages } from "@/lib/i18n/messages";
import type { Explanation } from "@/lib/recommender/inspect/request";

/** Opens the guides that shaped this answer, or a new one that begins as the answer stands. */
export function GuideLinks({
  explanation: { guides, recommendation },
  visit: { locale, query },
}: {
  explanation: Explanation;
  visit: Visit;
}): ReactNode {
  const t = guideMessages(locale);
  const occasion = occasionOptions(locale).find(({ value }) => value === query.get("occasion"))?.label;
  // Any one word calls a guide up, so it begins with only the most telling.
  const words = field(query, "interests") || field(query, "relationship") || occasion || "";
  const draft = new URLSearchParams([["words", words], ...recommendation.items.map(({ id }) => ["id", id])]);
  return (
    <div className="flex flex-wrap gap-2 wrap-anywhere">
      {guides.map(({ slug, name }) => (
        <LinkButton key={slug} href={link("/admin/guides/edit", { slug })} small>
          {t("edit", { name })}
        </LinkButton>
      ))}
      <LinkButton href={`/admin/guides/edit?${draft}`} look={guides.length > 0 ? "soft" : "primary"} small>
        {t("fromAnswer")}
      </LinkButton>
    </div>
  );
}
