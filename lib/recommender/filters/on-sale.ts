import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

export function notOnSale({ index, storefront: { settings } }: GiftRequest): Rule[] {
  const gifts = index.remember(["not on sale", settings.digitalGoods], () =>
    index
      .giftsWhere(index.status, (status) => status !== "live")
      .addAll(index.giftsWhere(index.shipping, ({ delivery }) => delivery === "digital" && !settings.digitalGoods)),
  );
  return [{ because: "notOnSale", gifts }];
}
