import type { ReactNode } from "react";
import type { Comparison } from "@/components/bridge/results";
import { openGift } from "@/components/widgets/actions/gifts";
import { Action } from "@/components/widgets/parts/action";
import { Heading } from "@/components/widgets/parts/heading";
import { Picture } from "@/components/widgets/parts/picture";
import { useWidget } from "@/components/widgets/state/hooks";

/** On a narrow screen each row's name moves above its values, so that four gifts fit without scrolling sideways. */
const ROW = "grid grid-cols-(--gifts) gap-x-2 sm:grid-cols-[7rem_var(--gifts)] sm:gap-x-4";

export function ComparisonTable({ comparison: { gifts, differences } }: { comparison: Comparison }): ReactNode {
  const { widget, layout, t, money } = useWidget();
  const inline = layout === "inline";
  const prices = differences.find(({ aspect }) => aspect === "price")?.values ?? gifts.map(({ price }) => money(price));
  const rows = differences.filter(({ aspect }) => aspect !== "price");
  return (
    <>
      <Heading className={inline ? "sr-only" : "heading-md mb-5"}>{t("comparison")}</Heading>
      <table
        aria-label={t("comparison")}
        className={`block hyphens-auto *:block ${gifts.length > 2 ? "max-sm:text-xs" : ""}`}
        style={{ ["--gifts" as string]: `repeat(${gifts.length}, minmax(0, 1fr))` }}
      >
        <thead>
          <tr className={`${ROW} pb-3`}>
            <td className="max-sm:absolute" />
            {gifts.map((gift) => (
              <th key={gift.id} scope="col" className="text-start font-semibold">
                <Picture src={gift.image} className={`rounded-xl sm:rounded-2xl ${inline ? "max-w-36" : "max-w-56"}`} />
                <span className="mt-2 line-clamp-3 pe-1" title={gift.title}>
                  {gift.title}
                </span>
                {!gift.available && <span className="font-normal text-secondary">{t("soldOut")}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Row label={t("price")} values={prices} className="font-semibold" />
          {rows.map(({ aspect, label, values }) => (
            <Row key={aspect} label={label} values={gifts.map((_, index) => values[index] ?? "")} />
          ))}
          {!inline && gifts.some(({ summary }) => summary) && (
            <Row label={t("about")} values={gifts.map(({ summary }) => summary)} className="text-secondary" />
          )}
          <tr className={`${ROW} border-t border-subtle pt-3`}>
            <td className="max-sm:absolute" />
            {gifts.map((gift) => (
              <td key={gift.id} className={inline ? "max-w-36" : "max-w-56"}>
                <Action
                  block
                  gutterSize="2xs"
                  aria-label={`${t("details")}: ${gift.title}`}
                  onClick={() => openGift(widget, gift)}
                >
                  {t("details")}
                </Action>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </>
  );
}

function Row({ label, values, className }: { label: string; values: string[]; className?: string }): ReactNode {
  return (
    <tr className={`${ROW} border-t border-subtle py-2.5`}>
      <th
        scope="row"
        className="text-start font-normal text-secondary max-sm:col-span-full max-sm:mb-0.5 max-sm:text-xs"
      >
        {label}
      </th>
      {values.map((value, index) => (
        <td key={index} className={className}>
          {value || "–"}
        </td>
      ))}
    </tr>
  );
}
