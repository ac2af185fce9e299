import { readTitle } from "@/lib/facts/read-title";
import { groupNames } from "@/lib/taxonomy/glossary";
import { tokenise } from "@/lib/taxonomy/text/tokens";
import type { GiftIndex } from "../index/gift-index";
import type { GiftSet } from "../index/gift-set";
import type { Field } from "../index/postings";
import type { GiftRequest } from "../request";
import { likelyLanguages, readPhrase, withoutFillers } from "../search/phrase";
import { SURENESS } from "../search/spellings";
import { alternatives } from "../wishes";
import type { Rule } from "./rule";

const NAMING: Field[] = ["title", "aside", "category", "tag", "lead", "note"];

/** The gifts that are this kind of thing, and not merely for one or with one: a ring dish is no ring. */
export function giftsOfKind({ index, language }: GiftRequest, kind: string): GiftSet {
  return index.remember(["kind of gift", language, kind], () => {
    const { postings } = index;
    const languages = likelyLanguages(kind, index.language, language);
    const groups = groupNames.allNamed(tokenise(kind).tokens, languages);
    const named = languages.map((each) => {
      const [head, ...others] = withoutFillers(readPhrase(index, kind, each, SURENESS.endsCompound));
      const ofHead = postings.holding(head ? [head] : [], NAMING, { namesIt: true });
      return others.reduce((gifts, word) => gifts.and(postings.holding([word], NAMING)), ofHead);
    });
    const [corrected, said] = [index.noGifts(), index.noGifts()];
    for (const [gift, { kind: own }] of index.corrections) {
      if (own) corrected.add(gift);
      if (own && languages.some((each) => readTitle(kind, each).head?.kind === own)) said.add(gift);
    }
    const gifts = said.addAll(
      ...named.map((each) => each.without(corrected)),
      ...groups.map((group) => giftsOfGroup(index, group)),
    );
    // A gift card is no card, and a voucher for a cake no cake.
    const isVoucher =
      languages.some((each) => readTitle(kind, each).head?.group === "vouchers") || groups.includes("vouchers");
    return isVoucher || languages.every((each) => !readTitle(kind, each).head)
      ? gifts
      : gifts.without(giftsOfGroup(index, "vouchers"));
  });
}

export function giftsOfGroup(index: GiftIndex, group: string): GiftSet {
  return index.remember(["group", group], () => index.giftsWhere(index.facts, (facts) => facts.group === group));
}

export function otherKinds(request: GiftRequest): Rule[] {
  const kinds = (request.input.kinds ?? []).flatMap(alternatives);
  if (kinds.length === 0) return [];
  return [
    {
      because: "kinds",
      gifts: request.index
        .noGifts()
        .addAll(...kinds.map((kind) => giftsOfKind(request, kind)))
        .others(),
    },
  ];
}
