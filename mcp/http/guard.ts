import { quote } from "@/lib/contracts/text";
import type { Environment } from "@/lib/platform/environment";
import { refusal } from "./refusal";

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/;

/** Keeps other sites' pages from calling the connector through a visitor's browser, by DNS rebinding or directly. */
export function refuseStranger(
  request: Request,
  env: Environment,
  welcome: readonly string[] = [],
): Response | undefined {
  const ours = new URL(env.origin);
  const host = request.headers.get("host") ?? "";
  const hostname = URL.parse(`http://${host}`)?.hostname ?? "";
  if (hostname !== ours.hostname && !LOOPBACK.test(hostname)) {
    return refusal(
      403,
      `This server does not answer to the host ${quote(host)}. ` +
        "Behind a tunnel or a proxy, set PUBLIC_URL to the public address, such as https://gifts.example.com, and restart.",
    );
  }
  const origin = request.headers.get("origin");
  if (origin === null || [ours.origin, ...welcome].includes(origin) || LOOPBACK.test(URL.parse(origin)?.hostname ?? ""))
    return undefined;
  return refusal(
    403,
    `Pages at the origin ${quote(origin)} may not call this server. If that is its own address, set PUBLIC_URL to it and restart.`,
  );
}
