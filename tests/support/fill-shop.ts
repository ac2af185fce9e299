import { correctGifts } from "@/lib/catalog/corrections";
import type { OrderSummary } from "@/lib/contracts/order";
import type { Shortlist } from "@/lib/contracts/shortlist";
import { openDatabase } from "@/lib/platform/database/database";
import { parseEnvironment } from "@/lib/platform/environment";
import { saveSettings } from "@/lib/shop/settings";
import { buy, press } from "./buyer";
import { connect } from "./client";
import type { TestServer } from "./server";

export type FilledShopKeys = Awaited<ReturnType<typeof fillShop>>;

// The chess set's price is past 32 bits in minor units.
const CATALOG = [
  "id,title,price,currency,stock,variant_id,options",
  "chess,Chess board game,25000000,IDR,2,,",
  "go,Go board game,400000,IDR,unlimited,,",
  "scarf,Wool scarf,150000,IDR,5,red,Colour=Red",
  "scarf,,150000,IDR,5,blue,Colour=Blue",
];

/** Gives a shop one of everything that it stores: settings, a retired gift, a correction, a shortlist and a paid order. */
export async function fillShop(server: TestServer) {
  await server.importCsv(...CATALOG, "kite,Kite,90000,IDR,,,");
  await server.importCsv(...CATALOG);
  const db = await openDatabase(parseEnvironment(server.variables));
  const zones = [{ countries: ["US"], price: 5.5, workingDays: 3 }];
  await saveSettings(db, { name: "Лавка & Co", checkout: "test", contact: "shop@example.com", zones });
  await correctGifts(db, ["go"], { minAge: 9 });
  await db.$disconnect();

  const { call } = await connect(`${server.url}/mcp`);
  await call("recommend_gifts", { segments: ["board_games"] });
  const { sessionId } = await call<Shortlist>("update_shortlist", {
    add: [{ giftId: "scarf", variantId: "red", for: "お母さん" }],
  });
  const { orderId, checkoutUrl } = await call<OrderSummary>("create_gift_order", {
    giftId: "chess",
    quantity: 2,
    message: "Enjoy!",
  });
  await press(await buy(checkoutUrl), "pay");
  return { orderId, sessionId };
}
