import type { Storefront } from "@/lib/catalog/storefront";
import type { ImportChoices, ImportProgress } from "@/lib/contracts/import";
import type { CatalogStyle } from "./assembly/catalog-style";
import { cleanDraft, hasDamagedCharacter } from "./assembly/clean-draft";
import type { Spool } from "./assembly/spool";
import { Survey } from "./assembly/survey";
import type { Reading, SourceFacts } from "./draft";
import { isAddress } from "./feed";
import { FORMATS } from "./formats";
import type { ProblemList } from "./problem-list";
import { problemAt } from "./problems";
import { readCatalogFile } from "./read-file";
import { refuse } from "./refusals";

interface Workplace {
  storefront: Storefront;
  choices: ImportChoices;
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
  return {
    style: { format: facts.format.id, prices, shopUrl: choices.shopUrl ?? facts.shopUrl ?? storefront.settings.url },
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

function settleCurrency(survey: Survey, facts: SourceFacts, { storefront, choices, problems }: Workplace): string {
  const currency = survey.currency(choices.currency, facts.columns) ?? facts.currency;
  if (currency) return currency;
  const { settings, catalog } = storefront;
  const usual = settings.currency ?? (catalog?.isDemo === false ? catalog.currency : undefined);
  if (!usual || !survey.allows(usual)) throw refuse("currency_needed", { found: "" }, facts.columns);
  if (!settings.currency) problems.add(problemAt(0, "assumed_currency", { currency: usual }));
  return usual;
}
