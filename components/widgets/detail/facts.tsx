import { Fragment, type ReactNode } from "react";
import type { ShopFacts } from "@/components/bridge/results";
import { useWidget, type WidgetTools } from "@/components/widgets/state/hooks";
import type { DetailView } from "@/components/widgets/state/views";
import { formatCountry, formatDay, formatList } from "@/lib/i18n/format";

const MOST_COUNTRIES = 4;

export function Facts({ view }: { view: DetailView }): ReactNode {
  const tools = useWidget();
  const { t, locale } = tools;
  const { gift, shop } = view.detail;
  const { allergens } = gift;
  const facts = [
    [t("delivery"), deliveryLines(view, tools).join("\n")],
    [t("shipsTo"), gift.shipsTo && countries(gift.shipsTo, tools)],
    [t("age"), gift.minAge ? t("minAge", { age: gift.minAge }) : undefined],
    [t("allergens"), allergens && (formatList(allergens, locale) || t("none"))],
    [t("returns"), shop.returns],
    [t("contact"), shop.contact],
  ].filter(([, value]) => value);
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-5 gap-y-2 border-t border-subtle pt-4 text-[0.8125rem]">
      {facts.map(([name, value]) => (
        <Fragment key={name}>
          <dt className="whitespace-nowrap text-secondary">{name}</dt>
          <dd className="space-y-1">
            {value?.split("\n").map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function deliveryLines({ detail: { gift, shop }, card, variantId }: DetailView, tools: WidgetTools): string[] {
  const { t, locale } = tools;
  if (gift.delivery === "digital") return [t("sentByEmail")];
  const zones = shop.shipping.map((zone) => zoneLine(zone, shop.shipping.length === 1, tools));
  const awaited = gift.variants.find(({ id }) => id === variantId)?.availableOn;
  const isDated = /^\d{4}-\d\d-\d\d$/.test(awaited ?? "");
  return [
    ...(awaited ? [isDated ? t("preOrder", { day: formatDay(awaited, locale) }) : t("backOrder")] : []),
    ...(card?.arrivesBy && (!awaited || variantId === card.variantId)
      ? [t("arrivesBy", { day: formatDay(card.arrivesBy, locale) })]
      : []),
    ...(gift.leadDays && !awaited ? [t("leadDays", { days: gift.leadDays })] : []),
    ...(zones.length > 0 ? zones : [t("shippingAtCheckout")]),
  ];
}

function zoneLine(zone: ShopFacts["shipping"][number], only: boolean, tools: WidgetTools): string {
  const { t, money } = tools;
  const place = zone.countries.includes("*") ? t(only ? "worldwide" : "elsewhere") : countries(zone.countries, tools);
  const price = zone.price.amount === 0 ? t("free") : money(zone.price);
  const offer = zone.freeOver && zone.price.amount > 0 ? t("freeOver", { price, over: money(zone.freeOver) }) : price;
  return t("zone", { place, price: offer, days: zone.workingDays });
}

function countries(codes: string[], { t, locale }: WidgetTools): string {
  const names = codes.map((code) => (code === "*" ? t("worldwide") : formatCountry(code, locale)));
  const rest = names.length - MOST_COUNTRIES;
  return formatList(
    rest > 1 ? [...names.slice(0, MOST_COUNTRIES), t("moreCountries", { count: rest })] : names,
    locale,
  );
}
