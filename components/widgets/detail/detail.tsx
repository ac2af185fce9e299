import { ArrowUpRight, Sparkles } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useState } from "react";
import type { Variant } from "@/components/bridge/results";
import { findSimilar, latestRequest } from "@/components/widgets/actions/ideas";
import { openLink } from "@/components/widgets/actions/navigation";
import { Heading } from "@/components/widgets/parts/heading";
import { WasPrice } from "@/components/widgets/parts/price";
import { useWidget } from "@/components/widgets/state/hooks";
import type { DetailView } from "@/components/widgets/state/views";
import { currencyDigits } from "@/lib/contracts/currencies";
import { clip } from "@/lib/contracts/text";
import { Facts } from "./facts";
import { Gallery } from "./gallery";
import { Purchase } from "./purchase";

export function Detail({ view }: { view: DetailView }): ReactNode {
  const { widget, layout, t } = useWidget();
  const { gift } = view.detail;
  const { url } = gift;
  const variant = gift.variants.find(({ id }) => id === view.variantId);
  const inline = layout === "inline";
  return (
    <article className={`grid gap-x-6 gap-y-4 ${inline ? "sm:grid-cols-[2fr_3fr]" : "sm:grid-cols-2 md:gap-x-10"}`}>
      <Gallery images={gift.images} featured={variant?.image} title={gift.title} />
      <div className="flex min-w-0 flex-col gap-4">
        <div>
          <Heading className={inline || gift.title.length > 80 ? "heading-sm" : "heading-md md:heading-lg"}>
            {gift.title}
          </Heading>
          <PriceLine view={view} variant={variant} />
        </div>
        {view.card?.reason && holdsFor(view, variant) && (
          <p className="note flex gap-2">
            <Sparkles aria-hidden className="mt-0.5 size-4" />
            {view.card.reason}
          </p>
        )}
        <Description text={gift.description} most={inline ? 180 : 360} />
        <Purchase view={view} variant={variant} />
        <Facts view={view} />
        <div className="flex flex-wrap gap-x-6 gap-y-1 border-t border-subtle pt-3">
          <button className="text-link" onClick={() => findSimilar(widget, gift.id)}>
            {t("moreLikeThis")}
          </button>
          {url && (
            <button className="text-link" onClick={() => openLink(widget, url)}>
              {t("viewInShop")}
              <ArrowUpRight aria-hidden className="size-4" />
            </button>
          )}
        </div>
      </div>
    </article>
  );
}

/** A card's reason may speak of its variant's price or options, and is then not true of another. */
function holdsFor({ card, detail }: DetailView, variant?: Variant): boolean {
  const onCard = detail.gift.variants.find(({ id }) => id === card?.variantId);
  if (!variant || !onCard) return true;
  const left = Object.values(onCard.options).filter((value) => !Object.values(variant.options).includes(value));
  const speaksOfLeft = left.some(
    (value) => value.length > 2 && card?.reason.toLowerCase().includes(value.toLowerCase()),
  );
  return variant.price.amount === onCard.price.amount && !speaksOfLeft;
}

function PriceLine({ view, variant }: { view: DetailView; variant?: Variant }): ReactNode {
  const { widget, t, money } = useWidget();
  const { gift, shop } = view.detail;
  const available = gift.variants.filter((candidate) => candidate.available);
  const offered = variant ? [variant] : available.length > 0 ? available : gift.variants;
  const [lowest, ...others] = offered.map(({ price }) => price).sort((a, b) => a.amount - b.amount);
  if (!lowest) return null;
  const varies = others.some(({ amount }) => amount > lowest.amount);
  const { price: onCard, approxPrice } = view.card ?? {};
  const converted = onCard?.amount && approxPrice && (approxPrice.amount * lowest.amount) / onCard.amount;
  const approx = converted
    ? { ...approxPrice, amount: Number(converted.toFixed(currencyDigits(approxPrice.currency))) }
    : undefined;
  const { budget } = latestRequest(widget);
  const cost = [lowest, approx].find((price) => price?.currency === budget?.currency);
  const was = varies ? undefined : offered[0]?.wasPrice;
  return (
    <p aria-live="polite" className="mt-1 flex flex-wrap items-baseline gap-x-2">
      <span className="text-lg font-medium">{varies ? t("fromPrice", { price: money(lowest) }) : money(lowest)}</span>
      {was && <WasPrice price={was} />}
      {approx && <span className="text-secondary">≈ {money(approx)}</span>}
      {shop.taxIncluded !== undefined && (
        <span className="text-xs text-secondary">{t(shop.taxIncluded ? "taxIncluded" : "taxExcluded")}</span>
      )}
      {cost && cost.amount > (budget?.max ?? Infinity) && (
        <span className="error-text basis-full">{t("overBudget")}</span>
      )}
    </p>
  );
}

function Description({ text, most }: { text: string; most: number }): ReactNode {
  const { t } = useWidget();
  const [whole, setWhole] = useState(false);
  if (!text) return null;
  const long = text.length > most * 1.2;
  return (
    <p className="whitespace-pre-line text-secondary">
      {long && !whole ? clip(text.replace(/\s+/g, " "), most) : text}{" "}
      {long && (
        <button className="font-medium text-default" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {t(whole ? "readLess" : "readMore")}
        </button>
      )}
    </p>
  );
}
