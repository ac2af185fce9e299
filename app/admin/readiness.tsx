import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { homeMessages, readinessMessages, tryMessages } from "@/lib/i18n/messages";
import type { Readiness } from "@/lib/recommender/inspect/readiness";
import { suggestedForText } from "@/lib/services/admin/made-to-order";
import { link } from "./_lib/links";
import type { Visit } from "./_lib/visit";

const ENOUGH_CARDS = 5;
const TITLES_SHOWN = 3;

export async function ReadinessReport({ visit }: { visit: Visit }): Promise<ReactNode> {
  const { shop, locale } = visit;
  const t = readinessMessages(locale);
  await shop.recommender.warmUp();
  const readiness = await shop.recommender.readiness(visit);
  const personalised = (await suggestedForText(shop)).length;
  const needs = [
    ...readiness.needs.map(({ need, count }) => ({
      count,
      text: t(need, { count }),
      href: link("/admin/catalog", { need }),
    })),
    {
      count: personalised,
      text: homeMessages(locale)("lookPersonalised", { count: personalised }),
      href: "/admin/catalog/personalise",
    },
  ].filter(({ count }) => count > 0);
  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
      <Panel title={t("title")}>
        <p className="-mt-3 mb-3 text-sm text-muted">{t("lead")}</p>
        <Requests readiness={readiness} visit={visit} />
      </Panel>
      <Panel title={t("needs")}>
        {needs.length === 0 && <p className="text-sm text-muted">{t("allWell")}</p>}
        <ul className="grid grid-cols-1 gap-2 text-sm">
          {needs.map(({ text, href }) => (
            <li key={href}>
              <a href={href} className="flex items-center justify-between gap-3 rounded-box border p-3 hover:bg-sunken">
                {text}
                <span className="shrink-0 font-medium text-accent">{t("fix")}</span>
              </a>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}

function Requests({
  readiness: { budgets, requests },
  visit: { locale, storefront },
}: {
  readiness: Readiness;
  visit: Visit;
}): ReactNode {
  const t = readinessMessages(locale);
  const tone = (count: number): string =>
    count >= ENOUGH_CARDS ? "bg-good-soft text-good" : count > 0 ? "bg-warn-soft text-warn" : "bg-bad-soft text-bad";
  return (
    <table className="w-full table-fixed border-separate border-spacing-1 text-sm wrap-anywhere">
      <thead>
        <tr className="text-xs text-muted">
          <td className="w-1/3">{tryMessages(locale)("max", { currency: storefront.currency })}</td>
          {budgets.map((amount) => (
            <th key={amount} scope="col" className="font-medium">
              {amount.toLocaleString(locale)}
            </th>
          ))}
        </tr>
      </thead>
      {requests.map(({ asked, cards, titles }) => {
        const name = "occasion" in asked ? asked.occasion : asked.relationship;
        return (
          <tbody key={name}>
            <tr>
              <th scope="row" className="text-left font-normal">
                {t(name)}
              </th>
              {cards.map((count, at) => (
                <td key={at}>
                  <a
                    href={`${link("/admin/try", { ...asked, max: budgets[at] })}&interests=#result`}
                    className={`block rounded-lg py-1.5 text-center font-semibold tabular-nums hover:underline ${tone(count)}`}
                  >
                    {count}
                  </a>
                </td>
              ))}
            </tr>
            <tr>
              <td colSpan={budgets.length + 1} className="pb-1.5 text-xs text-muted">
                <span className="line-clamp-2">{titles.slice(0, TITLES_SHOWN).join(" · ")}</span>
              </td>
            </tr>
          </tbody>
        );
      })}
    </table>
  );
}
