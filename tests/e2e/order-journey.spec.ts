import { BUYER } from "../support/buyer";
import { type Received, startSmtp } from "../support/smtp";
import { expect, test } from "./fixtures";
import { fillIn } from "./order-support";
import { BROTHER, button, cardsIn, say, widget } from "./preview-page";

test("a request on the preview page becomes a paid test order, and its mail arrives", async ({ page, ownServer }) => {
  const smtp = await startSmtp();
  try {
    await page.goto((await ownServer(smtp.variables)).url);
    await say(page, BROTHER);
    const { title } = (await cardsIn(widget(page, 0)))[0]!;
    await say(page, "order the first one");
    const opening = page.waitForEvent("popup");
    await button(widget(page, 1), "Continue to checkout").click();

    const checkout = await opening;
    await fillIn(checkout, BUYER);
    await checkout.getByLabel("Gift message").fill("Happy birthday, <b>Sam</b>!");
    await button(checkout, "Continue to test payment").click();
    await button(checkout, /^Pay \$/).click();
    await expect(checkout.getByRole("heading", { name: "your order is paid" })).toBeVisible();
    await checkout.close();
    await expect(widget(page, 1).getByText("Paid", { exact: true })).toBeVisible();

    await expect.poll(() => smtp.mails.length).toBe(1);
    const [{ subject, text }] = smtp.to(smtp.variables.MAIL_FROM) as [Received];
    expect(subject).toMatch(/^\[TEST\]/);
    for (const part of [title, "Happy birthday, <b>Sam</b>!", BUYER["address-line1"]]) expect(text).toContain(part);
  } finally {
    await smtp.close();
  }
});
