import type { ShopContext } from "@/lib/catalog/storefront";
import type { Filters as FilterInput } from "@/lib/contracts/filters";
import type { Profile } from "@/lib/contracts/profile";
import type { Recommendation, RecommendInput, SimilarInput } from "@/lib/contracts/recommendation";
import type { SearchInput, SearchResult } from "@/lib/contracts/search";
import type { ShopOverview } from "@/lib/contracts/shortlist";
import type { Cause } from "@/lib/insights/insights";
import { unitsSold } from "@/lib/insights/sales";
import { findCandidates } from "./candidates";
import { Filters } from "./filters";
import { ideasInStock } from "./ideas";
import { LiveIndex } from "./index/live-index";
import { type CatalogPage, type CatalogQuery, searchCatalog } from "./inspect/catalog";
import { type GiftExplanation, inspectGift } from "./inspect/gift";
import { inspectReadiness, type Readiness } from "./inspect/readiness";
import { type Explanation, inspectRequest } from "./inspect/request";
import { causesOfUnmet } from "./inspect/unmet";
import { describeShop } from "./overview";
import { showPicks } from "./picks";
import { recommend } from "./recommend";
import { type CallContext, type GiftRequest, openRequest } from "./request";

export interface Recommender {
  recommend(input: RecommendInput, context: CallContext): Promise<Recommendation>;
  /** Candidates for a model to choose its picks from. */
  search(input: SearchInput, context: CallContext): Promise<SearchResult>;
  similar(input: SimilarInput, context: CallContext): Promise<Recommendation>;
  /** Of each of these gifts, the ids of the variants that meet the filters, in stock or not: an order may hold the last. */
  passing(giftIds: string[], filters: FilterInput, context: CallContext): Promise<Map<string, string[]>>;
  /** The products to look for on behalf of a profile, of kinds that this shop has. */
  ideas(profile: Profile, context: CallContext): Promise<string[]>;
  overview(context: CallContext): Promise<ShopOverview>;
  /** The same result as `recommend`, with what each filter removed. */
  explain(input: RecommendInput, context: CallContext): Promise<Explanation>;
  /** Undefined for an id that the catalog does not hold. */
  explainGift(giftId: string, context: CallContext): Promise<GiftExplanation | undefined>;
  /** For the merchant: finds hidden and sold-out products too. */
  searchCatalog(query: CatalogQuery, context: CallContext): Promise<CatalogPage>;
  /** How common requests fare, and which products need a look. */
  readiness(context: CallContext): Promise<Readiness>;
  /** Gives, for a wish of this request that was not met, why not. */
  causes(input: GiftRequest["input"], context: CallContext): Promise<(wish: string) => Cause>;
  /** Resolves once the live catalog is indexed. */
  warmUp(): Promise<void>;
}

export function createRecommender(shop: ShopContext): Recommender {
  const live = new LiveIndex(shop);
  const open = async (input: GiftRequest["input"], context: CallContext): Promise<GiftRequest> =>
    openRequest(await live.for(context.storefront), input, context);
  const cardsFor = (input: RecommendInput | SimilarInput, context: CallContext): Promise<Recommendation> =>
    live.answer(
      context.storefront,
      (index) => {
        const request = openRequest(index, input, context);
        const { picks = [] } = request.input;
        return picks.length > 0 ? showPicks(request, picks) : recommend(request, input.limit);
      },
      ({ items, meta }) => [...items, ...meta.nearest].map(({ id }) => id),
    );

  return {
    recommend: cardsFor,
    similar: cardsFor,
    async search(input, context) {
      const sold = input.sort === "popular" ? await unitsSold(shop.db) : new Map<string, number>();
      return live.answer(
        context.storefront,
        (index) => findCandidates(openRequest(index, input, context), sold),
        ({ candidates }) => candidates.map(({ id }) => id),
      );
    },
    async passing(giftIds, input, context) {
      const request = openRequest(await live.for(context.storefront, "done"), input, context);
      const [{ index }, filters] = [request, new Filters(request).without("soldOut")];
      const variantIdsOf = (gift: number): string[] => index.variantIdsOf(gift, filters.variantsOf(gift));
      return new Map(giftIds.map((id) => [id, [index.numberOf(id) ?? []].flat().flatMap(variantIdsOf)]));
    },
    ideas: async (profile, context) => ideasInStock(await open(profile, context)),
    overview: async (context) => describeShop(await open({}, context)),
    explain: async (input, context) => inspectRequest(await open(input, context), input),
    explainGift: async (giftId, context) => inspectGift(await open({}, context), giftId),
    searchCatalog: async (query, context) => searchCatalog(await open({}, context), query),
    readiness: async (context) => inspectReadiness(await open({}, context)),
    async causes(input, context) {
      const index = await live.for(context.storefront);
      let causeOf: ((wish: string) => Cause) | undefined;
      // Most requests leave nothing unmet.
      return (wish) => (causeOf ??= causesOfUnmet(openRequest(index, input, context)))(wish);
    },
    async warmUp() {
      await live.for(await shop.storefront(), "done");
    },
  };
}
