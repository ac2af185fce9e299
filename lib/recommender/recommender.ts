import type { ShopContext } from "@/lib/catalog/storefront";
import type { Recommendation, RecommendInput, SimilarInput } from "@/lib/contracts/recommendation";
import type { ShopOverview } from "@/lib/contracts/shortlist";
import { explainGift, explainRequest, type Explanation, type GiftExplanation } from "./explain";
import type { GiftIndex } from "./index/gift-index";
import { LiveIndex } from "./index/live-index";
import { describeShop } from "./overview";
import { recommendFrom, similarFrom } from "./recommend";
import { type CallContext, openRequest } from "./request";
import { type CatalogPage, type CatalogQuery, searchCatalog } from "./search/catalog-search";

export interface Recommender {
  recommend(input: RecommendInput, context: CallContext): Promise<Recommendation>;
  similar(input: SimilarInput, context: CallContext): Promise<Recommendation>;
  overview(context: CallContext): Promise<ShopOverview>;
  /** The same result as `recommend`, with what each filter removed. */
  explain(input: RecommendInput, context: CallContext): Promise<Explanation>;
  /** Undefined for an id that the catalog does not hold. */
  explainGift(giftId: string, context: CallContext): Promise<GiftExplanation | undefined>;
  /** For the merchant: finds hidden and sold-out products too. */
  searchCatalog(query: CatalogQuery, context: CallContext): Promise<CatalogPage>;
  /** Resolves once the live catalog is indexed. */
  warmUp(): Promise<void>;
}

export function createRecommender(shop: ShopContext): Recommender {
  const live = new LiveIndex(shop);
  const onIndex =
    <Input, Output>(work: (index: GiftIndex, input: Input, context: CallContext) => Output) =>
    async (input: Input, context: CallContext): Promise<Output> =>
      work(await live.for(context.storefront), input, context);

  return {
    recommend: onIndex(recommendFrom),
    similar: onIndex(similarFrom),
    explain: onIndex(explainRequest),
    explainGift: onIndex(explainGift),
    searchCatalog: onIndex(searchCatalog),
    async overview(context) {
      return describeShop(openRequest(await live.for(context.storefront), {}, context), context.storefront.name);
    },
    async warmUp() {
      await live.for(await shop.storefront(), "done");
    },
  };
}
