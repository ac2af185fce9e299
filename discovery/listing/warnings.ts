import type { StoredGift } from "@/lib/catalog/gift";
import { readCorrections } from "@/lib/catalog/corrections";
import { inferenceOf } from "@/lib/catalog/inferences";
import { giftPages } from "@/lib/catalog/stored-gifts";
import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import type { CatalogVersion } from "@/lib/catalog/versions";
import { quote } from "@/lib/contracts/text";
import { phraseFinder } from "@/lib/i18n/phrase-finder";
import { phrasesOf } from "@/lib/i18n/phrases";
import type { PhraseId } from "@/lib/languages/translation";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import type { Publisher } from "./plugin-files";

/** Something for which the directory would turn the app down, and what mends it. */
export interface Warning {
  problem: string;
  fix: string;
}

const BANNED = new Set(["adult", "tobacco", "weapon"]);
const wordsIn = phraseFinder(phrasesOf("listing"));
const MOST_NAMED = 5;
const HIDE = "Hide them in the console (/admin, Catalog), or leave them out of the file.";

function readsAs({ title }: StoredGift, kind: PhraseId<"listing">, unless: PhraseId<"listing">): boolean {
  const found = wordsIn(title);
  return found.has(kind) && !found.has(unless);
}

const GOODS_RULES = [
  {
    breaks: (gift: StoredGift): boolean => gift.delivery === "digital",
    problem: "The directory allows only physical goods, and the shop offers digital ones",
    fix: "Run: giftgenius settings digitalGoods no",
  },
  {
    breaks: (gift: StoredGift): boolean => gift.delivery !== "digital" && readsAs(gift, "credit", "holder"),
    problem: "The directory allows no subscriptions or credits, and these read as such",
    fix: HIDE,
  },
  {
    breaks: (gift: StoredGift, catalog: CatalogVersion): boolean =>
      readsAs(gift, "fireworks", "picture") || inferenceOf(gift, catalog).contains.some((id) => BANNED.has(id)),
    problem: "The directory allows no adult goods, tobacco, drugs, weapons or fireworks, and these read as such",
    fix: HIDE,
  },
];

export async function directoryWarnings(
  shop: ShopContext,
  storefront: Storefront,
  publisher: Publisher,
): Promise<Warning[]> {
  return [
    ...(await goodsWarnings(shop, storefront)),
    ...checkoutWarnings(shop, storefront),
    ...setUpWarnings(storefront, publisher),
  ];
}

async function goodsWarnings({ db }: ShopContext, { catalog, settings }: Storefront): Promise<Warning[]> {
  if (!catalog) return [];
  const found = GOODS_RULES.map((rule) => ({ ...rule, ids: [] as string[] }));
  for await (const page of giftPages(db, catalog.id)) {
    const corrections = await readCorrections(
      db,
      page.map(({ id }) => id),
    );
    const offered = page.filter(
      ({ id, status, delivery }) =>
        status === "live" && !corrections.get(id)?.hidden && (settings.digitalGoods || delivery !== "digital"),
    );
    for (const { breaks, ids } of found)
      ids.push(...offered.filter((gift) => breaks(gift, catalog)).map(({ id }) => id));
  }
  return found
    .filter(({ ids }) => ids.length > 0)
    .map(({ problem, fix, ids }) => {
      const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : "";
      return {
        problem: `${problem}: ${ids
          .slice(0, MOST_NAMED)
          .map((id) => quote(id))
          .join(", ")}${more}.`,
        fix,
      };
    });
}

function checkoutWarnings({ env }: ShopContext, storefront: Storefront): Warning[] {
  const { settings, origin } = storefront;
  const mode = checkoutMode(storefront);
  const setUrl = "giftgenius settings url https://your-shop.example";
  const change = env.CHECKOUT ? "Set CHECKOUT=shop" : "Run: giftgenius settings checkout shop";
  const useOwnCheckout = settings.url ? change : `${change}, and: ${setUrl}`;

  if (mode === "test")
    return [{ problem: "The checkout is a test, and the directory lists no demos.", fix: useOwnCheckout }];
  if (mode === "stripe") {
    return [
      {
        problem: "Checkout must be on the merchant's own domain, and Stripe's page is on Stripe's.",
        fix: `Give Stripe Checkout a custom domain of yours, or use your shop's own. ${useOwnCheckout}`,
      },
    ];
  }
  if (mode === "shop")
    return settings.url ? [] : [{ problem: "The shop's own checkout has no address.", fix: `Run: ${setUrl}` }];
  if (!settings.url || isOnDomainOf(origin, settings.url)) return [];
  return [
    {
      problem: `Checkout must be on the merchant's own domain, and the order page is at ${origin}, not under ${settings.url}.`,
      fix: `Set PUBLIC_URL to an address under the shop's domain, or use its own checkout. ${useOwnCheckout}`,
    },
  ];
}

function isOnDomainOf(origin: string, shopUrl: string): boolean {
  const domain = new URL(shopUrl).hostname.replace(/^(?:www|shop|store)\.(?=.*\.)/, "");
  return `.${new URL(origin).hostname}`.endsWith(`.${domain}`);
}

function setUpWarnings({ catalog, settings, origin }: Storefront, { demoRecording }: Publisher): Warning[] {
  const warnings = [
    catalog?.isDemo && {
      problem: "The catalog is the demo, and the directory lists no demos.",
      fix: "Run: giftgenius import FILE",
    },
    !origin.startsWith("https:") && {
      problem: `The connector and its pages must be at a public HTTPS address, not ${origin}.`,
      fix: "Set PUBLIC_URL. Choose it for good: a listed app's origin can never change.",
    },
    !settings.contact && {
      problem: "The support and privacy pages name no one to write to.",
      fix: "Run: giftgenius settings contact you@your-shop.example",
    },
    !settings.challengeToken && {
      problem: "The domain is not yet proven to be yours.",
      fix: "Take the token from the portal, and run: giftgenius settings challengeToken TOKEN",
    },
    !demoRecording && {
      problem: "The review needs a recording of the app in use.",
      fix: "Give its address with --demo-recording URL",
    },
  ];
  return warnings.flatMap((warning) => warning || []);
}
