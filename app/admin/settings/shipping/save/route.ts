import { amountIn, commaList, numberIn } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import { saveChecked } from "../../save-checked";

export const POST = action((form, visit) => {
  const { currency } = visit.storefront;
  const zones = form.getAll("countries").map((countries, row) => ({
    countries: commaList(countries),
    price: amountIn(form.getAll("price")[row], currency),
    freeOver: amountIn(form.getAll("freeOver")[row], currency),
    workingDays: numberIn(form.getAll("workingDays")[row]),
  }));
  return saveChecked({ zones }, form, visit);
});
