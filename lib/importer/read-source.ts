import type { Storefront } from "@/lib/catalog/storefront";
import type { ImportChoices, ImportProgress } from "@/lib/contracts/import";
import type { CartIds, CatalogStyle } from "./assembly/catalog-style";
import { cleanDraft, hasDamagedCharacter } from "./assembly/clean-draft";
import type { Spool } from "./assembly/spool";
import { Survey } from "./assembly/survey";
import type { Reading, SourceFacts } from "./draft";
import { isAddress } from "./feed";
import { FORMATS } from "./formats";
import { shopifyCsv } from "./formats/shopify-csv";
import type { ProblemList } from "./problem-list";
import { problemAt } from "./problems";
import { readCatalogFile } from "./read-file";
import { refuse } from "./refusals";

interface Workplace {
  storefront: Storefront;
  choices: ImportChoices;
  signature: Reading["signature"];
  scratch: string;
  spool: Spool;
  problems: ProblemList;
  onProgress(progress: ImportProgress): void;
}

export interface ReadSource {
  style: CatalogStyle;
  language: string;
  /** Says what kind of cart link the shop takes. */
  sourceFormat: string;
  facts: SourceFacts;
}

/** Reads a source to its end into the spool, and settles what holds for all of its products. */
export async function readSource(source: string, workplace: Workplace): Promise<ReadSource> {
  const { storefront, choices, scratch, spool, problems, onProgress } = workplace;
  const survey = new Survey();
  let drafts = 0;
  const reading: Reading = {
    choices,
    remembered: storefront.settings.columnChoices ?? [],
    signature: workplace.signature,
    scratch,
    progress: onProgress,
    report: (problem) => problems.add(problem),
    add(raw) {
      const draft = cleanDraft(raw);
      if (hasDamagedCharacter(draft)) problems.add(problemAt(draft.row, "damaged_character"));
      survey.note(draft);
      spool.add(draft);
      drafts++;
    },
  };
  const facts = await readFrom(source, reading);
  if (drafts === 0) throw refuse("file_empty", {});

  const prices = {
    currency: settleCurrency(survey, facts, workplace),
    mark: choices.decimalMark ?? survey.decimalMark(),
    markIsGiven: choices.decimalMark !== undefined,
  };
  const stated = /^[a-z]{2,3}$/.exec(facts.language ?? "")?.[0];
  const usual = storefront.catalog?.isDemo === false ? storefront.catalog.language : storefront.settings.language;
  const dates = { timeZone: storefront.settings.timeZone, order: survey.dayOrder() };
  const shopUrl = choices.shopUrl ?? facts.shopUrl ?? storefront.settings.url;
  const cartIds = facts.format === shopifyCsv && shopUrl ? await cartIdsAt(shopUrl, reading) : undefined;
  return {
    style: { format: facts.format.id, prices, dates, now: Date.now(), shopUrl, cartIds },
    language: choices.language ?? stated ?? survey.language() ?? usual ?? "en",
    sourceFormat: (FORMATS.find(({ id }) => id === facts.sourceFormat) ?? facts.format).id,
    facts,
  };
}

async function readFrom(source: string, reading: Reading): Promise<SourceFacts> {
  if (!isAddress(source)) return readCatalogFile(source, reading);
  // The HTTP client takes longer to load than a small file takes to import.
  const { readAddress } = await import("./remote/read-address");
  return readAddress(source, reading);
}

async function cartIdsAt(shopUrl: string, reading: Reading): Promise<CartIds | undefined> {
  // Names that are reserved for examples lead to no shop.
  if (/(?:^|\.)(?:example(?:\.com|\.net|\.org)?|test|invalid)$/.test(new URL(shopUrl).hostname)) return undefined;
  const { readCartIds } = await import("./remote/cart-ids");
  return readCartIds(shopUrl, reading);
}

function settleCurrency(survey: Survey, facts: SourceFacts, { storefront, choices, problems }: Workplace): string {
  const columns = facts.table?.columns.map(({ name }) => name);
  const currency = survey.currency(choices.currency, columns) ?? facts.currency;
  if (currency) return currency;
  const { settings, catalog } = storefront;
  const usual = settings.currency ?? (catalog?.isDemo === false ? catalog.currency : undefined);
  if (!usual || !survey.allows(usual)) throw refuse("currency_needed", { found: "" }, columns);
  if (!settings.currency) problems.add(problemAt(0, "assumed_currency", { currency: usual }));
  return usual;
}
