import { Command } from "commander";
import { currentRateTable } from "@/lib/shop/rates";
import { refreshRates } from "@/lib/shop/refresh-rates";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("rates")
    .description("show the exchange rates that convert budgets, or refresh them")
    .option("--refresh", "fetch today's rates from RATES_URL")
    .action(({ refresh }: { refresh?: boolean }) =>
      withShop(
        async (shop) => {
          if (refresh) await refreshRates(shop.db, shop.env.RATES_URL);
          const { settings } = await shop.storefront();
          const { date, perEuro } = currentRateTable(settings);
          console.log(`Rates of ${date}, for ${Object.keys(perEuro).length} currencies.`);
          for (const [pair, rate] of Object.entries(settings.rates)) console.log(`Your own rate: ${pair} = ${rate}`);
        },
        { writes: refresh, mayBeNew: true },
      ),
    );
}
