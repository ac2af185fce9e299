import type { DecimalMark } from "@/lib/contracts/import";
import type { Draft } from "../draft";
import { refuse } from "../refusals";
import { currencySign } from "../values/currency-signs";
import { type DayOrder, dayOrderOf } from "../values/dates";
import { detectLanguage } from "../values/language";
import { parsePrice } from "../values/price";

const TEXT_SAMPLE = 100_000;

/** What only a whole source can tell: its currency, its decimal mark, the order of its dates and its language. */
export class Survey {
  private readonly marks = new Set<DecimalMark>();
  private readonly currencies = new Map<string, number>();
  /** For each currency, how many prices have a sign that allows it. */
  private readonly possible = new Map<string, number>();
  private readonly signs = new Set<string>();
  private readonly dayOrders = new Set<DayOrder | undefined>();
  private signed = 0;
  private text = "";

  note({ title, description, variants, standIn }: Draft): void {
    if (this.text.length < TEXT_SAMPLE) this.text += ` ${title} ${description?.slice(0, 300)}`;
    for (const { price, salePrice, currency, saleStarts, saleEnds, availableOn, expires } of [
      ...variants,
      ...(standIn?.variants ?? []),
    ]) {
      for (const date of [saleStarts, saleEnds, availableOn, expires]) if (date) this.dayOrders.add(dayOrderOf(date));
      const written = parsePrice(price);
      for (const each of [written, salePrice && parsePrice(salePrice)]) {
        if (each && each.mark && !each.ambiguous) this.marks.add(each.mark);
      }
      const signs = [written?.sign, currency ? currencySign(currency) : undefined];
      const sign = signs.find((each) => each?.names) ?? signs.find(Boolean);
      if (sign?.names) this.currencies.set(sign.names, (this.currencies.get(sign.names) ?? 0) + 1);
      if (sign) this.signed++;
      if (sign) this.signs.add(sign.label);
      for (const code of sign?.fits ?? []) this.possible.set(code, (this.possible.get(code) ?? 0) + 1);
    }
  }

  /** Undefined where no price shows one, or they disagree. */
  decimalMark(): DecimalMark | undefined {
    return this.marks.size === 1 ? [...this.marks][0] : undefined;
  }

  dayOrder(): DayOrder | undefined {
    const [order, other] = [...this.dayOrders].filter(Boolean);
    return other ? undefined : order;
  }

  language(): string | undefined {
    return detectLanguage(this.text);
  }

  /** Whether no price's sign speaks against it. */
  allows(currency: string): boolean {
    return this.possible.size === 0 || this.possible.has(currency);
  }

  /** The given currency if the prices allow it, else the one that most of them name, else undefined. */
  currency(given: string | undefined, columns: string[] | undefined): string | undefined {
    const named = [...this.currencies].sort(([, one], [, other]) => other - one);
    const found = named.map(([code]) => code).join(", ");
    if (given) {
      if (found && !this.allows(given)) throw refuse("currency_conflict", { given, found }, columns);
      return given;
    }
    const [code] = named[0] ?? [];
    if (code && (this.possible.get(code) ?? 0) * 2 <= this.signed) {
      throw refuse("currency_needed", { found: [...this.signs].join(", ") }, columns);
    }
    return code;
  }
}
