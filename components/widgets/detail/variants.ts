import type { Variant } from "@/components/bridge/results";

export interface Choice {
  value: string;
  /** The variant that this choice leads to: one in stock, and as close to the current one as there is. */
  variant: Variant;
  /** Not to be had together with the other current choices. */
  soldOut: boolean;
}

export interface OptionGroup {
  /** Empty where the shop's variants have no named options. */
  name: string;
  chosen?: string;
  choices: Choice[];
}

/**
 * The options in which variants differ. A lone choice is no choice, and is left out.
 * @param picked the choices made so far, while they do not yet name a variant
 */
export function optionGroups(
  variants: Variant[],
  current?: Variant,
  picked: Record<string, string> = {},
): OptionGroup[] {
  const optionsOf = describer(variants);
  const chosen = current ? optionsOf(current) : picked;
  const names = [...new Set(variants.flatMap((variant) => Object.keys(optionsOf(variant))))];

  function choice(name: string, value: string): Choice[] {
    const changes = (variant: Variant): number =>
      Object.keys(chosen).filter((other) => other !== name && optionsOf(variant)[other] !== chosen[other]).length;
    return variants
      .filter((variant) => optionsOf(variant)[name] === value)
      .sort((a, b) => Number(b.available) - Number(a.available) || changes(a) - changes(b))
      .slice(0, 1)
      .map((variant) => ({ value, variant, soldOut: !variant.available || changes(variant) > 0 }));
  }

  return names
    .map((name) => {
      const values = new Set(variants.flatMap((variant) => optionsOf(variant)[name] ?? []));
      return { name, chosen: chosen[name], choices: [...values].flatMap((value) => choice(name, value)) };
    })
    .filter(({ choices }) => choices.length > 1);
}

/** Variants that do not share the same options, or that those do not tell apart, become one flat list. */
function describer(variants: Variant[]): (variant: Variant) => Record<string, string> {
  const distinct = (describe: (variant: Variant) => string): number => new Set(variants.map(describe)).size;
  const values = ({ options }: Variant): string => Object.values(options).join(" / ");
  const toldApart = distinct(values) === variants.length;
  if (toldApart && distinct(({ options }) => Object.keys(options).join()) === 1) return ({ options }) => options;
  const reference = (variant: Variant): string =>
    (distinct(({ sku }) => sku ?? "") === variants.length && variant.sku) || variant.id;
  const labels = new Map(
    variants.map((variant) => [variant, (toldApart && values(variant)) || `${values(variant)} ${reference(variant)}`]),
  );
  return (variant) => ({ "": labels.get(variant)?.trim() ?? variant.id });
}

/** The options of a variant that are a size which the shopper has yet to name. */
export function openSizes(sizeOptions: string[], { options }: Variant, demands: string[] = []): string[] {
  const named = demands.flatMap((demand) => demand.toLowerCase().split(/[\s|]/));
  return sizeOptions.filter((name) => name in options && !named.includes(options[name]?.toLowerCase() ?? ""));
}
