import type { Services } from "../services";
import { isAdminPassword } from "./password";
import { knownBrowser } from "./sessions";

const EVERYONE = "shop";

export interface Attempt {
  password: string;
  address: string;
  /** The cookie that a browser was given when it last signed in. */
  browser: string | undefined;
}

/**
 * An attempt counts before it is checked, so none can race. A browser that has signed in before has attempts of its
 * own, so that no number of strangers can lock its owner out.
 */
export async function tryPassword(shop: Services, attempt: Attempt): Promise<{ isRight: boolean; wait: number }> {
  const { limits } = shop;
  const browser = await knownBrowser(shop, attempt.browser);
  const caller = browser ?? attempt.address;
  const wait =
    (await limits.secondsToWait("signIn", caller)) ||
    (browser ? 0 : await limits.secondsToWait("strangersSignIn", EVERYONE));
  if (wait > 0 || !(await isAdminPassword(shop, attempt.password))) return { isRight: false, wait };
  await limits.forget("signIn", caller);
  if (!browser) await limits.refund("strangersSignIn", EVERYONE);
  return { isRight: true, wait };
}
