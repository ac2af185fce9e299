import type { ForeignKind } from "../refusals";
import type { Header } from "./columns";

const ORDER_COLUMNS =
  "Lineitem name|Financial Status|Fulfillment Status|Order ID|Order Number|Order No|Order Date|Order Status|Order Total|" +
  "Sale Date|Transaction ID|line_items|order_key|Bestelldatum|Numéro de commande|Número de pedido|Номер заказа|注文番号";
const CUSTOMER_COLUMNS = "First Name|Last Name|Accepts Email Marketing|Total Spent|Billing First Name|Vorname|Prénom";

/** Other exports from the same shops. An orders export has titles and prices too, and must never become a catalog. */
export function foreignTableKind(header: Header, hasPrices: boolean): ForeignKind | undefined {
  if (header.has(ORDER_COLUMNS)) return "orders";
  // German catalogs call an article's number so too.
  if (header.has("Bestellnummer", "Kunde|Kundennummer|Käufer|Datum|E-Mail|Vorname|Nachname")) return "orders";
  if (header.has(CUSTOMER_COLUMNS, "Email|Email address|Phone|Billing Email")) return "customers";
  if (hasPrices) return undefined;
  if (header.has("Handle", "Location|On hand|On hand (current)|COO|HS Code")) return "inventory";
  if (header.has("id", "custom_label_0|promotion_id") && !header.has("title")) return "supplemental_feed";
  return undefined;
}
