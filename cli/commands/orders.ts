import { pipeline } from "node:stream/promises";
import { Command, InvalidArgumentError, Option } from "commander";
import type { ShopContext } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { isoDate } from "@/lib/contracts/fields";
import { ORDER_STATUSES, type OrderStatus } from "@/lib/contracts/order";
import { quote } from "@/lib/contracts/text";
import { describeProblem } from "@/lib/i18n/order-notes";
import { failedMail, mailOfOrder, requeueAllMail } from "@/lib/mail/outbox";
import { startOfDay } from "@/lib/orders/delivery";
import { isFormField, typedForm } from "@/lib/orders/form-reader";
import {
  cancelOrder,
  type Fulfilment,
  fulfilOrder,
  markPaid,
  markRefunded,
  retryMail,
  setShipping,
} from "@/lib/orders/merchant/actions";
import { correctAsMerchant, type MerchantCorrection } from "@/lib/orders/merchant/corrections";
import { exportOrders } from "@/lib/orders/merchant/export";
import { listOrders, openOrder, type OrderFilter } from "@/lib/orders/merchant/list";
import { releaseCapped } from "@/lib/orders/merchant/release";
import { sendTestMail } from "@/lib/orders/merchant/test-mail";
import type { Order } from "@/lib/orders/order";
import { addDays } from "@/lib/shop/calendar";
import { describeChange, describeList, describeMail, describeOrder, orderJson } from "../order-text";
import { withShop } from "../with-shop";

const ORDER = ["<order>", "its number or id"] as const;

const CHANGEABLE = [
  ...["name", "email", "company", "companyReference", "billingAddress", "message", "deliverOn", "deliveryEmail"],
  ...["recipientName", "line1", "line2", "city", "region", "postalCode", "country", "tracking", "variant", "code"],
];

interface FilterOptions extends Pick<OrderFilter, "search" | "attention" | "capped"> {
  status?: OrderStatus;
  from?: string;
  to?: string;
}

export function command(): Command {
  const orders = new Command("orders").description(
    "list, show, mark paid or refunded, fulfil, cancel and export orders",
  );
  withFilters(orders.command("list", { isDefault: true }))
    .description("list orders, newest first")
    .option("--page <number>", "which page of 50", "1")
    .option("--json", "print JSON")
    .allowExcessArguments(false)
    .action(list);
  orders
    .command("show")
    .description("show an order in full, with its history and mail")
    .argument(...ORDER)
    .option("--json", "print JSON")
    .action(show);
  orders
    .command("shipping")
    .description("say what shipping costs for an invoice order that no zone priced, and mail the buyer the total")
    .argument(...ORDER)
    .argument("<amount>", "for all of its parcels together, like 4.90; 0 is free")
    .action(async (reference: string, amount: string) => {
      console.log(describeChange(await withShop((shop) => setShipping(shop, reference, amount), { writes: true })));
    });
  changing(orders, "paid", markPaid)
    .description("record that the money has arrived")
    .option("--force", "send a cancelled order after all, instead of refunding it");
  changing(orders, "fulfil", fulfilOrder)
    .description("record that the gifts are sent, and mail a digital gift on its date")
    .option(
      "--tracking <text>",
      "the parcel's number or link; repeat it to give each parcel its own",
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option("--code <text>", "a digital gift's code or link; repeat it for each unit", appendLine)
    .option(
      "--force",
      "even if the address link, which this closes, still waits for addresses, or the codes are not one for each unit",
    );
  orders
    .command("change")
    .description("correct an order's details, or a parcel's address, tracking or choice, or a gift code")
    .argument(...ORDER)
    .argument("[field=value...]", `any of ${CHANGEABLE.join(", ")}; an empty value removes it`)
    .option("--parcel <number>", "which one, if several are shipped")
    .option("--remove-address", "free the parcel for another address")
    .option("--force", "even if the codes are not one for each unit")
    .action(change);
  changing(orders, "cancel", cancelOrder).description("cancel an order and put its stock back on sale");
  changing(orders, "refunded", markRefunded).description(
    "record that you have given the money back; this moves no money",
  );
  orders
    .command("release")
    .description("cancel the unpaid orders of every visitor who has reached maxUnpaidUnits; list them with --capped")
    .action(async () => {
      const numbers = await withShop(releaseCapped, { writes: true });
      console.log(numbers.length > 0 ? `Cancelled, and back on sale: ${numbers.join(", ")}.` : "Nobody is at the cap.");
    });
  withFilters(orders.command("export")).description("print orders as CSV").action(exportCsv);
  orders
    .command("mail")
    .description("list mail that failed or waits for a mail server, send it again, or send a test")
    .option("--retry <id>", 'send this one again, or "all"')
    .option("--test <address>", "send a test mail now, and say what the mail server answered")
    .option("--to <address>", "with --retry: a corrected address, which the order then keeps")
    .action(mail);
  return orders;
}

function changing(
  parent: Command,
  name: string,
  change: (shop: ShopContext, reference: string, options: Fulfilment) => Promise<Order>,
): Command {
  return parent
    .command(name)
    .argument(...ORDER)
    .action(async (reference: string, options: Fulfilment) => {
      console.log(describeChange(await withShop((shop) => change(shop, reference, options), { writes: true })));
    });
}

function change(
  reference: string,
  pairs: string[],
  options: Pick<MerchantCorrection, "parcel" | "removeAddress" | "force">,
): Promise<void> {
  const fields = pairs.map((pair): [string, string] => {
    const [, name = "", value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (CHANGEABLE.includes(name) || (name.startsWith("text.") && isFormField(name))) return [name, value];
    throw new UserError(
      `${quote(pair)} names no field.`,
      `Write it like city=Portland, with one of ${CHANGEABLE.join(", ")}.`,
    );
  });
  if (fields.length === 0 && !options.removeAddress)
    throw new UserError("There is nothing to change.", "Add a field, like city=Portland.");
  const { tracking, variant } = Object.fromEntries(fields);
  const codes = fields.filter(([name]) => name === "code").map(([, value]) => value);
  const correction = {
    ...options,
    typed: typedForm(fields),
    tracking,
    variantId: variant,
    code: codes.length > 0 ? codes.join("\n") : undefined,
  };
  return withShop(
    async (shop) => {
      const before = await openOrder(shop, reference);
      const problems = Object.entries(await correctAsMerchant(shop, reference, correction));
      const wrong = problems.map(([name, problem]) => `${name}: ${problem && describeProblem(problem, "en")}`);
      if (wrong.length > 0) throw new UserError("Nothing was changed.", wrong.join(" "));
      const steps = (await openOrder(shop, reference)).history.slice(before.history.length).map(({ kind }) => kind);
      console.log(`Order ${before.number}: ${steps.join(", ") || "nothing differs"}.`);
    },
    { writes: true },
  );
}

function list(options: FilterOptions & { page: string; json?: boolean }): Promise<void> {
  return withShop(async (shop) => {
    const found = await listOrders(shop, await filterOf(shop, options), Number(options.page));
    const storefront = await shop.storefront();
    const orders = found.orders.map((order) => orderJson(order, storefront));
    console.log(options.json ? JSON.stringify({ ...found, orders }, null, 2) : describeList(found, storefront));
  });
}

function show(reference: string, options: { json?: boolean }): Promise<void> {
  return withShop(async (shop) => {
    const order = await openOrder(shop, reference);
    const storefront = await shop.storefront();
    const mails = await mailOfOrder(shop.db, order.number);
    if (options.json) console.log(JSON.stringify({ ...orderJson(order, storefront), mail: mails }, null, 2));
    else console.log(describeOrder(order, mails, storefront));
  });
}

function exportCsv(options: FilterOptions): Promise<void> {
  return withShop(async (shop) => {
    await pipeline(exportOrders(shop, await filterOf(shop, options)), process.stdout, { end: false });
  });
}

function mail({ retry, to, test }: { retry?: string; to?: string; test?: string }): Promise<void> {
  if (to && (!retry || retry === "all"))
    throw new UserError("--to needs a mail to send.", "Add --retry ID; `giftgenius orders mail` lists the ids.");
  return withShop(
    async (shop) => {
      if (test !== undefined) return testMail(shop, test);
      if (retry === "all") return console.log(`Queued again: ${await requeueAllMail(shop.db)}. The server sends them.`);
      if (retry) await retryMail(shop, retry, to);
      console.log(retry ? "Queued. The server sends it." : describeMail(await failedMail(shop.db)));
    },
    { writes: Boolean(retry) },
  );
}

async function testMail(shop: ShopContext, to: string): Promise<void> {
  const refused = await sendTestMail(shop, to);
  if (refused) {
    throw new UserError(
      `The mail server did not take it (${refused}).`,
      "Check SMTP_URL, that MAIL_FROM is verified with your mail service, and its quota.",
    );
  }
  console.log(`The mail server took it. Check that it arrives at ${to}.`);
}

function withFilters(subcommand: Command): Command {
  return subcommand
    .addOption(new Option("--status <status>", "only this status").choices(ORDER_STATUSES))
    .option("--search <text>", "part of a number, a buyer's or recipient's name, a company or e-mail address")
    .option("--attention", "only those that wait for a refund or a look at their payment, or are due to leave")
    .option("--capped", "only unpaid ones of visitors who have reached maxUnpaidUnits")
    .option("--from <day>", "made on or after this day", parseDay)
    .option("--to <day>", "made on or before this day", parseDay);
}

async function filterOf(shop: ShopContext, { from, to, ...options }: FilterOptions): Promise<OrderFilter> {
  const { timeZone } = (await shop.storefront()).settings;
  return {
    ...options,
    from: from ? startOfDay(from, timeZone) : undefined,
    to: to ? startOfDay(addDays(to, 1), timeZone) : undefined,
  };
}

function parseDay(value: string): string {
  if (isoDate.safeParse(value).success) return value;
  throw new InvalidArgumentError("Write a day like 2026-12-24.");
}

function appendLine(line: string, earlier?: string): string {
  return earlier ? `${earlier}\n${line}` : line;
}
