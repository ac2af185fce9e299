import { languageOf } from "@/lib/contracts/language";
import { mentionsOf, readText } from "@/lib/facts/read-text";
import { kinds } from "@/lib/taxonomy/resolve/interest-names";
import type { GiftSet } from "../index/gift-set";
import type { GiftRequest } from "../request";
import { likelyLanguages, readPhrase } from "../search/phrase";
import { SURENESS } from "../search/spellings";
import { giftsOfGroup, giftsOfKind } from "./kinds";
import type { Rule } from "./rule";

/** What they own is not offered again, but its accessories are. */
export function alreadyOwned(request: GiftRequest): Rule[] {
  return (request.input.alreadyHas ?? []).map((thing) => ({
    because: "alreadyHas",
    gifts: request.index.remember(["owned", request.language, thing], () => giftsThatAre(request, thing)),
  }));
}

/** A name with no noun, such as "Catan", stands before what it is. */
function giftsThatAre(request: GiftRequest, thing: string): GiftSet {
  const { index, language } = request;
  const texts = likelyLanguages(thing, index.language, language).map((each) => readText(thing, each));
  if (
    texts.some(
      (text) =>
        mentionsOf(text, "noun").length > 0 ||
        (text.language !== index.language && kinds.named(text.tokens, [languageOf(text.language)])),
    )
  )
    return giftsOfKind(request, thing);
  const named = index.postings.holding(readPhrase(index, thing, index.language, SURENESS.nearlySame), ["title"]);
  return named.without(giftsOfGroup(index, "accessories"));
}
