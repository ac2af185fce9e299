import { headerNames } from "../tables/columns";
import { FEED_NAMES, feedLayout } from "./feed-item";
import type { CatalogFormat } from "./format";

const HEADERS = headerNames({
  ...FEED_NAMES,
  standardCategory: "google_product_category|fb_product_category",
  description: "description|rich_text_description",
});
const OWN_HEADERS =
  "quantity_to_sell_on_facebook|fb_product_category|rich_text_description|additional_variant_attribute";

/** The catalog behind Facebook and Instagram shops. As XML it is a Google feed, and is read as one. */
export const metaTable: CatalogFormat = {
  id: "meta-table",
  label: "Meta catalog",
  table: (start) => (start.header.has("id", "title", OWN_HEADERS) ? feedLayout(start, HEADERS) : undefined),
};
