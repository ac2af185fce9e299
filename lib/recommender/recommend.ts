import { UserError } from "@/lib/contracts/errors";
import type { Recommendation, RecommendInput, SimilarInput } from "@/lib/contracts/recommendation";
import { quote } from "@/lib/contracts/text";
import { BIT } from "./constraints/obstacles";
import { factsAt, type GiftIndex } from "./index/gift-index";
import { type CallContext, openRequest } from "./request";
import { answer } from "./result/result";
import { similarMatches } from "./search/similar";
import { planSearch } from "./search/wishes";

export function recommendFrom(index: GiftIndex, input: RecommendInput, context: CallContext): Recommendation {
  const request = openRequest(index, input, context);
  return answer(request, planSearch(index, input, request.languages), input);
}

export function similarFrom(index: GiftIndex, input: SimilarInput, context: CallContext): Recommendation {
  const request = openRequest(index, input, context);
  const source = index.ids.find(input.giftId);
  // One that has sold out or been retired is just the gift for which a shopper wants another like it.
  if (
    source === undefined ||
    (request.gate.judge(source).obstacles & BIT.notOnSale && factsAt(index, source).status !== "retired")
  ) {
    throw new UserError(`No gift on sale has the id ${quote(input.giftId)}.`, "Use an id from recommend_gifts.", {
      code: "not_on_sale",
      facts: { giftId: input.giftId },
    });
  }
  const wish = { type: "similar", segment: input.giftId, source, matches: similarMatches(index, source) } as const;
  return answer(request, { wishes: [wish], lifts: [] }, input);
}
