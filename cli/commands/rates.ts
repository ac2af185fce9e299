import { Command } from "commander";
import { currentRateTable } from "@/lib/shop/rates";
import { RATES_URL, refreshRates } from "@/lib/shop/refresh-rates";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("rates")
    .description("show the exchange rates that convert budgets, or refresh them")
    .option("--refresh [url]", `fetch today's rates (from ${RATES_URL})`)
    .action(({ refresh }: { refresh?: string | true }) =>
      withShop(
        async (shop) => {
          if (refresh) await refreshRates(shop.db, refresh === true ? undefined : refresh);
          const { settings } = await shop.storefront();
          const { date, perEuro } = currentRateTable(settings);
          console.log(`Rates of ${date}, for ${Object.keys(perEuro).length} currencies.`);
          for (const [pair, rate] of Object.entries(settings.rates)) console.log(`Your own rate: ${pair} = ${rate}`);
        },
        { writes: refresh !== undefined },
      ),
    );
}
