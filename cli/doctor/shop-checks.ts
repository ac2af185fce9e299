import type { ShopContext } from "@/lib/catalog/storefront";
import { errorMessage } from "@/lib/contracts/errors";
import { readFeed } from "@/lib/importer/feed";
import { mailFolder } from "@/lib/mail/mail-files";
import { countFailedMail, failedMail } from "@/lib/mail/outbox";
import { verifySmtp } from "@/lib/mail/transport";
import { checkoutMode, isTestPayment } from "@/lib/orders/checkout-mode";
import { countOrders } from "@/lib/orders/merchant/list";
import { hasStripe } from "@/lib/payments/stripe-client";
import { inMegabytes, readRoom, RESERVE_BYTES } from "@/lib/platform/database/room";
import { tryWrite } from "@/lib/services/health";
import { fault, type Finding, ok, warning } from "./finding";

const WRITE_FAULTS = {
  full: ["its disk is full or failing", "Free some space. The server then carries on by itself."],
  locked: ["another process keeps it locked", "End that process. The server then carries on by itself."],
  failing: ["a test write failed", "Check that this user may write to it, and that it is no read-only replica."],
} as const;

export async function checkDatabase(shop: ShopContext): Promise<Finding> {
  const { database } = shop.env;
  const name = database.provider === "sqlite" ? database.file : "PostgreSQL";
  const writes = await tryWrite(shop.db);
  if (writes !== "ok") {
    const [cause, fix] = WRITE_FAULTS[writes];
    return fault(`${name} takes no writes, and so no orders: ${cause}.`, fix);
  }
  const { used, free } = await readRoom(shop);
  return free < used + 2 * RESERVE_BYTES
    ? warning(
        `Only ${inMegabytes(free)} are free for ${name}.`,
        "Free some space, or imports and backups will be refused.",
      )
    : ok(`${name} is up to date, and takes writes.`);
}

export async function checkCatalog(shop: ShopContext): Promise<Finding> {
  const { catalog } = await shop.storefront();
  const importYours = "Run `giftgenius import FILE_OR_URL`.";
  if (!catalog) return warning("There is none yet; the first start loads the demo.", importYours);
  if (catalog.isDemo) return warning("This is the demo.", importYours);
  const failure = (await readFeed(shop.db))?.failure;
  if (failure)
    return warning("Its last refresh failed, so prices and stock may be stale.", "Run `giftgenius feed` to see why.");
  const live = await shop.db.gift.count({ where: { versionId: catalog.id, status: "live" } });
  return live > 0 ? ok(`Gifts on sale: ${live}, in ${catalog.currency}.`) : fault("No gift is on sale.", importYours);
}

export async function checkCheckout(shop: ShopContext): Promise<Finding> {
  const storefront = await shop.storefront();
  const { url, contact, zones } = storefront.settings;
  const mode = checkoutMode(storefront);
  if (mode === "test")
    return warning("Orders are only tests.", "Run `giftgenius settings checkout shop`, or invoice or stripe.");
  if (mode === "shop") {
    return url
      ? ok(`Orders go on to ${url}.`)
      : fault(
          "Orders go to the shop's own cart, but its address is not set.",
          "Run `giftgenius settings url https://…`.",
        );
  }
  if (mode === "stripe" && !hasStripe(shop.env)) {
    return fault("Checkout is stripe, but it has no keys.", "Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.");
  }
  const setZones = "Set shipping zones with `giftgenius settings zones`; a price of 0 is free shipping.";
  if (mode === "stripe" && zones.length === 0)
    return fault("With no shipping zone, no shipped gift can be bought.", setZones);
  if (isTestPayment(mode, shop.env))
    return warning("Stripe has a test key, so orders are only tests.", "Set STRIPE_SECRET_KEY to a live key.");
  const capped = (await countOrders(shop, { capped: true })).awaiting_payment;
  if (capped > 0) {
    return warning(
      `A visitor has reached the cap on unpaid units. Orders that hold stock: ${capped}.`,
      "See them with `giftgenius orders --capped`, and cancel them with `giftgenius orders release`.",
    );
  }
  if (!contact)
    return warning(
      `Checkout is ${mode}, but nobody is told of new orders.`,
      "Run `giftgenius settings contact ADDRESS`.",
    );
  if (zones.length === 0) return warning("With no shipping zone, you must add the shipping to each order.", setZones);
  return ok(`Checkout is ${mode}.`);
}

export async function checkMail({ env, db }: ShopContext): Promise<Finding> {
  if (!env.SMTP_URL) {
    const setServer = "Set SMTP_URL and MAIL_FROM to send it.";
    const owed = await db.mail.count({ where: { status: "unsent" } });
    if (owed > 0) return fault(`Mails of real orders that wait for a mail server: ${owed}.`, setServer);
    return warning(`Mail waits for a mail server, with a copy in ${mailFolder(env)}.`, setServer);
  }
  try {
    await verifySmtp(env.SMTP_URL);
  } catch (error) {
    return fault(
      `The mail server did not let us in (${errorMessage(error)}).`,
      "Check the host, port and password in SMTP_URL. A password goes to another host only over TLS.",
    );
  }
  if (!env.MAIL_FROM) return warning("The mail server answers, but no sender is set.", "Set MAIL_FROM.");
  const [latest] = await failedMail(db);
  return latest
    ? warning(
        `Mails that have not been delivered: ${await countFailedMail(db)}. The latest: ${latest.lastError}`,
        "Try `giftgenius orders mail --test ADDRESS`, and once it works, `giftgenius orders mail --retry all`.",
      )
    : ok("The mail server answers. `giftgenius orders mail --test ADDRESS` tries the sender too.");
}
