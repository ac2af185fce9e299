import { back, type Outcome } from "@/app/admin/_lib/route-guard";
import type { NoticeKey } from "@/components/admin/done-notice";
import { orderDeskMessages } from "@/lib/i18n/messages";
import { refusalCode } from "@/lib/orders/merchant/refusals";

/** Goes back once the work is done, or says in the merchant's language why it was refused. */
export async function outcomeOf(
  work: Promise<unknown>,
  form: URLSearchParams,
  locale: string,
  done: NoticeKey,
): Promise<Outcome> {
  try {
    await work;
  } catch (error) {
    const code = refusalCode(error);
    if (!code) throw error;
    return { problem: orderDeskMessages(locale)(code) };
  }
  return back(form, done);
}
