import { type Language, LANGUAGES } from "@/lib/contracts/language";
import { clip } from "@/lib/contracts/text";
import type { MessageValues } from "@/lib/i18n/translator";
import type { InterestMatch } from "@/lib/taxonomy/classification/types";
import type { Form } from "@/lib/taxonomy/goods/types";
import { type Interest, interestById, labelOf } from "@/lib/taxonomy/interests";
import { memoise } from "@/lib/taxonomy/text/memo";
import { phraseTerms } from "@/lib/taxonomy/text/terms";
import { thingById } from "@/lib/taxonomy/things";
import { factsAt } from "../index/gift-index";
import { relevanceIn } from "../index/matches";
import type { GiftRecord } from "../index/records";
import type { Candidate } from "../ranking/rank";
import type { GiftRequest } from "../request";

type Wording = "kind" | "interest" | "theme" | "words" | "safe" | "young" | "maybe" | "range";

const WORDINGS = [1, 2, 3] as const;
const DECORATED: Form[] = ["keepsake", "wear", "toy", "furnishing"];
const MOST_QUOTED = 40;

/** Writes the sentence that says what matched, for each card of one result. */
export class Reasons {
  private readonly uses = new Map<string, number>();

  constructor(private readonly request: GiftRequest) {}

  for({ gift, wish }: Candidate, record: GiftRecord): string {
    const sentence = (): string => {
      switch (wish.type) {
        case "interest":
          return this.forInterest(gift, wish.interest, record);
        case "words":
          return this.inTurn("words", { words: this.quoted(wish.segment) });
        case "idea":
          return this.request.t("idea", { words: this.quoted(wish.segment) });
        case "general":
          return this.forAnyone(gift, record);
        case "similar":
          return this.forLikeness(gift, record, wish.source);
      }
    };
    return sentence().replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  }

  quoted(words: string): string {
    return this.request.t("quoted", { words: clip(words, MOST_QUOTED) });
  }

  private inTurn(wording: Wording, values: MessageValues = {}): string {
    const uses = this.uses.get(wording) ?? 0;
    this.uses.set(wording, uses + 1);
    return this.request.t(`${wording}${WORDINGS[uses % WORDINGS.length] ?? 1}`, values);
  }

  /** For a sentence that has one wording, and so is said once. */
  private isFirst(key: string): boolean {
    const isFirst = !this.uses.has(key);
    this.uses.set(key, 1);
    return isFirst;
  }

  private forInterest(gift: number, interest: Interest, record: GiftRecord): string {
    const { index, languages, t } = this.request;
    const label = labelOf(interest, languages.shopper);
    const match = index.interests.correctionOf(gift)
      ? undefined
      : record.interests.find(({ id }) => id === interest.id);
    if (!match) return t("merchant", { interest: label });

    // The catalog's own words are worth quoting only to a shopper who sees the title that has them.
    const isTranslated = record.titles[languages.shopper] !== undefined;
    const own = match.phrase[languages.shopper];
    const phrase = own ?? (isTranslated ? undefined : Object.values(match.phrase)[0]);
    const values = { interest: label, words: this.quoted(phrase ?? label) };
    const isTelling = phrase !== undefined && !repeatsLabel(match, interest);

    if (match.basis === "description" && phrase) return t("described", values);
    if (match.basis === "theme" && isTelling) {
      // A mug can have a theme. A strap "for yoga mats" has only the words.
      const isDecorated = DECORATED.includes(thingById(record.thing ?? "")?.goods.form ?? "gear");
      if (isDecorated) return this.inTurn("theme", values);
      if (this.isFirst("named")) return t("theme3", values);
    }
    if ((match.basis === "category" || match.basis === "tag") && phrase && this.isFirst("listed"))
      return t("listed", values);
    const named = match.basis === "kind" && isTelling;
    const kind = (named ? own : undefined) ?? this.nameOf(record) ?? (named ? values.words : undefined);
    const isNews = kind !== undefined && sameWords(languages.shopper + kind) !== sameWords(languages.shopper + label);
    return isNews ? this.inTurn("kind", { ...values, kind }) : this.inTurn("interest", values);
  }

  private forAnyone(gift: number, record: GiftRecord): string {
    const { index, gate } = this.request;
    if (gate.person.isMinor && ["baby", "child"].includes(factsAt(index, gift).audience)) return this.inTurn("young");
    const kind = this.nameOf(record);
    if (kind && thingById(record.thing ?? "")?.safe) return this.inTurn("safe", { kind });
    const interest = interestById(record.interests[0]?.id ?? "");
    return interest
      ? this.inTurn("maybe", { interest: labelOf(interest, this.request.languages.shopper) })
      : this.inTurn("range");
  }

  private forLikeness(gift: number, record: GiftRecord, source: number): string {
    const { index, languages, t } = this.request;
    const picked = index.records.get(source);
    const kind = record.thing === picked.thing && picked.isCalledThing ? this.nameOf(record) : undefined;
    const ids = index.interests.correctionOf(source) ?? picked.interests.map(({ id }) => id);
    const shared = interestById(ids.find((id) => relevanceIn(index.interests.of(id), gift) > 0) ?? "");
    const category =
      index.categoryOf[gift] === index.categoryOf[source] && index.categories.at(index.categoryOf[gift]).name;

    if (kind) return t("alikeKind", { kind });
    if (shared && this.isFirst("alikeInterest"))
      return t("alikeInterest", { interest: labelOf(shared, languages.shopper) });
    // The shopper has named no interest, so the reason cannot claim one for the recipient.
    if (shared) return this.inTurn("maybe", { interest: labelOf(shared, languages.shopper) });
    return category ? t("alikeCategory", { words: this.quoted(category) }) : t("alikeName");
  }

  /** What it is, in the shopper's language. */
  private nameOf({ thing, isCalledThing }: GiftRecord): string | undefined {
    return isCalledThing ? thingById(thing ?? "")?.phrases[this.request.languages.shopper][0] : undefined;
  }
}

/** "Board game, for a fan of board games" says nothing twice. */
function repeatsLabel({ phrase }: InterestMatch, interest: Interest): boolean {
  return LANGUAGES.some((language) => {
    const words = phrase[language];
    return words !== undefined && sameWords(language + words) === sameWords(language + labelOf(interest, language));
  });
}

const sameWords = memoise(5000, (key) => phraseTerms(key.slice(2), key.slice(0, 2) as Language).join(" "));
