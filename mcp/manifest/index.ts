import { PRODUCT_NAME, type Storefront } from "@/lib/catalog/storefront";
import { manifestMessages } from "@/lib/i18n/messages";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import packageJson from "@/package.json";
import { instructionsOf } from "./instructions";
import { type Specialty, startersOf } from "./starters";

/** All that describes the app, to a model or to a person. It comes from the settings, never from product text. */
export interface Manifest {
  id: string;
  version: string;
  name: string;
  subtitle: string;
  description: string;
  longDescription: string;
  icon: string;
  categories: string[];
  starters: string[];
  /** For the model, so always in English. */
  instructions: string;
  /** The same for `/mcp?widgets=off`, where no tool shows anything. */
  textOnlyInstructions: string;
}

export const APP_ID = PRODUCT_NAME.toLowerCase();
export const APP_VERSION = packageJson.version;

/** @param specialties from `findSpecialties`. Without them a real shop's starters name no interest and no budget. */
export function manifestOf(storefront: Storefront, locale = "en", specialties: readonly Specialty[] = []): Manifest {
  const { name, origin, settings } = storefront;
  const t = manifestMessages(locale);
  const sells = settings.sells && t("sells", { sells: settings.sells.replace(/[.。]+$/, "") });
  const ordering = t("ordering", { checkout: checkoutMode(storefront) });
  return {
    id: APP_ID,
    version: APP_VERSION,
    name,
    subtitle: t("subtitle"),
    description: [t("description"), sells].filter(Boolean).join(" "),
    longDescription: [t("finding", { name }), sells, t("choosing"), ordering].filter(Boolean).join("\n\n"),
    icon: `${origin}/api/icon`,
    categories: ["Shopping", "Lifestyle"],
    starters: startersOf(storefront, locale, specialties).map(({ prompt }) => prompt),
    instructions: instructionsOf(storefront, { widgets: true }),
    textOnlyInstructions: instructionsOf(storefront, { widgets: false }),
  };
}
