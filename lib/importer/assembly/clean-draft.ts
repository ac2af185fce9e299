import type { Product } from "@/lib/contracts/product";
import type { Choice, Draft, DraftVariant } from "../draft";
import { KEPT, LIMITS, TEXT_LIMITS } from "../limits";
import { problemAt } from "../problems";
import { overLimit } from "../refusals";
import { TooManyOpenTags, cleanCode, cleanId, cleanLine, cleanText } from "../values/text";

const TERMS = [
  "salePrice",
  "discountPercent",
  "discountAmount",
  "saleStarts",
  "saleEnds",
  "wasPrice",
  "availableOn",
  "expires",
] as const;

/**
 * The one place where a source's text loses its markup and invisible characters. It changes the draft itself, since
 * copying every row is a large part of an import's time.
 */
export function cleanDraft(draft: Draft): Draft {
  const { row } = draft;
  const options = [...draft.variants.map((variant) => variant.options), ...Object.values(draft.variantOptions ?? {})];
  if (options.some((each) => Object.keys(each ?? {}).length > LIMITS.options)) throw overLimit("options", row);
  try {
    const { title = "", description, translations = {} } = cleanFields(draft);
    const texts = [description, ...Object.values(translations).map((text) => text.description)];
    if (texts.every((text = "") => text.length <= TEXT_LIMITS.description)) return draft;
    const heldBack = problemAt(row, "text_too_long", { title, most: String(TEXT_LIMITS.description) });
    return { ...draft, description: "", translations: {}, heldBack };
  } catch (error) {
    if (!(error instanceof TooManyOpenTags)) throw error;
    const heldBack = problemAt(row, "text_too_nested", { most: String(TEXT_LIMITS.openTags) });
    return cleanFields({ ...draft, description: "", translations: {}, heldBack });
  }
}

/** A decoder puts U+FFFD in the place of bytes that its encoding does not have. */
export function hasDamagedCharacter({
  title,
  description,
  category,
  vendor,
  tags,
  allergens,
  variants,
}: Draft): boolean {
  const options = variants.flatMap((variant) => Object.values(variant.options ?? {}));
  return [title, description, category, vendor, tags, allergens, options].join().includes("\uFFFD");
}

function cleanFields(draft: Draft): Draft {
  const { standIn, variantOptions } = draft;
  return Object.assign(draft, {
    id: draft.id && cleanId(draft.id),
    parent: draft.parent && cleanId(draft.parent),
    members: draft.members?.map(cleanId),
    choices: draft.choices && cleanChoices(draft.choices),
    aliases: draft.aliases?.map(cleanId),
    title: cleanLine(draft.title ?? "", KEPT.title),
    description: cleanText(draft.description ?? ""),
    translations: cleanTranslations(draft.translations ?? {}),
    category: draft.category && label(draft.category),
    vendor: draft.vendor && label(draft.vendor),
    tags: draft.tags && labels(draft.tags),
    allergens: draft.allergens && labels(draft.allergens),
    images: draft.images?.filter(Boolean).slice(0, KEPT.images).map(link),
    variants: draft.variants.map(cleanVariant),
    standIn: standIn && { ...standIn, variants: standIn.variants.map(cleanVariant) },
    variantOptions:
      variantOptions &&
      Object.fromEntries(Object.entries(variantOptions).map(([id, options]) => [id, cleanOptions(options)])),
  });
}

function cleanVariant(variant: DraftVariant): DraftVariant {
  // Most are blank, and would be written to the spool and read back three times.
  for (const key of TERMS) variant[key] ||= undefined;
  return Object.assign(variant, {
    id: variant.id && cleanId(variant.id),
    shopId: variant.shopId && cleanId(variant.shopId).slice(0, KEPT.link),
    sku: variant.sku && cleanId(variant.sku).slice(0, KEPT.id),
    options: variant.options && cleanOptions(variant.options),
    traits: variant.traits && cleanOptions(variant.traits),
    price: cleanCode(variant.price),
    stockId: variant.stockId && cleanId(variant.stockId).slice(0, KEPT.id),
    image: variant.image && link(variant.image),
  });
}

function cleanOptions(options: Record<string, string>): Record<string, string> {
  const pairs = Object.entries(options).filter(([name, value]) => name || value);
  return Object.fromEntries(pairs.map(([name, value]) => [label(name) || "Option", label(value)]));
}

function cleanChoices(choices: Record<string, Choice[]>): Record<string, Choice[]> {
  const clean = (values: Choice[]): Choice[] =>
    values
      .slice(0, LIMITS.variants)
      .map((choice) => ({ ...choice, value: label(choice.value) }))
      .filter(({ value }) => value);
  return Object.fromEntries(Object.entries(choices).map(([name, values]) => [label(name), clean(values)]));
}

function cleanTranslations(translations: Product["translations"]): Product["translations"] {
  return Object.fromEntries(
    Object.entries(translations).map(([language, { title = "", description = "", category, options }]) => [
      language,
      {
        title: cleanLine(title, KEPT.title) || undefined,
        description: cleanText(description) || undefined,
        ...(category && { category: cleanLine(category, KEPT.title) }),
        ...(options && {
          options: Object.fromEntries(
            Object.entries(options).map((pair) => pair.map((word) => cleanLine(word, KEPT.title))),
          ) as Record<string, string>,
        }),
      },
    ]),
  );
}

function label(text: string): string {
  return cleanLine(text, KEPT.label);
}

function labels(texts: string[]): string[] {
  return texts.slice(0, KEPT.tags).map(label).filter(Boolean);
}

/** One character too long stays too long, and is reported with the other bad links. */
function link(text: string): string {
  return cleanCode(text.slice(0, KEPT.link + 1));
}
