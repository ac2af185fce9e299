import type { NoticeKey } from "@/components/admin/done-notice";
import { isUserError } from "@/lib/contracts/errors";
import { shellMessages } from "@/lib/i18n/messages";
import { spokenLocale } from "@/lib/i18n/negotiate";
import { logFault } from "@/lib/platform/log";
import { readBodyText } from "@/lib/platform/request-body";
import { services } from "@/lib/services/registry";
import { consolePath, link, SIGN_IN } from "./links";
import { readVisit, type Visit } from "./visit";

/** Where the browser goes next, or what is wrong, in the merchant's language. */
export type Outcome = { location: string } | { problem: string; field?: string; status?: number };

type Route = (request: Request) => Promise<Response>;
type Handler<Given> = (given: Given, visit: Visit) => Promise<Outcome | Response>;

/** A download or an upload, for a signed-in merchant on the console's own pages. */
export function guarded(handle: Handler<Request>): Route {
  return sameSite(async (request, visit) =>
    visit.isSignedIn ? handle(request, visit) : { problem: shellMessages(visit.locale)("signedOut"), status: 401 },
  );
}

/** What a form posts to, under the same guard. */
export function action(handle: Handler<URLSearchParams>, maxBytes?: number): Route {
  return guarded(withForm(handle, maxBytes));
}

/** Only signing in needs no session. */
export function signInAction(handle: Handler<URLSearchParams>): Route {
  return sameSite(withForm(handle));
}

/** Back to the page that the form names, with word of what was done. */
export function back(form: URLSearchParams, done?: NoticeKey): Outcome {
  return { location: link(consolePath(form.get("back")), { done }) };
}

function withForm(handle: Handler<URLSearchParams>, maxBytes?: number): Handler<Request> {
  return async (request, visit) => {
    const body = await readBodyText(request, maxBytes);
    if (body === undefined) return { problem: shellMessages(visit.locale)("tooLarge"), status: 413 };
    return handle(new URLSearchParams(body), visit);
  };
}

function sameSite(handle: Handler<Request>): Route {
  return async (request) => {
    // The browser's language serves until the visit is read, which itself needs the database.
    let locale = spokenLocale(request.headers.get("accept-language")) ?? "en";
    let outcome: Outcome | Response;
    try {
      const visit = await readVisit(new URL(request.url).searchParams);
      locale = visit.locale;
      outcome = visit.isForeign
        ? { problem: shellMessages(locale)("otherSite"), status: 403 }
        : await handle(request, visit);
    } catch (error) {
      outcome = outcomeOfError(error, locale);
    }
    const response = outcome instanceof Response ? outcome : answer(outcome, request);
    response.headers.set("cache-control", "no-store");
    return response;
  };
}

function outcomeOfError(error: unknown, locale: string): Outcome {
  if (isUserError(error)) return { problem: error.message };
  const reference = logFault(services().log, error, "console");
  return { problem: shellMessages(locale)("fault", { reference }), status: 500 };
}

/** The console's forms ask for JSON, so that a refusal leaves what was typed in place. They work without, too. */
function answer(outcome: Outcome, request: Request): Response {
  const status = "problem" in outcome ? (outcome.status ?? 400) : 200;
  if (request.headers.get("accept") === "application/json") return Response.json(outcome, { status });
  // A browser that would show this answer as a page is better off on the sign-in page.
  if (status === 401 && request.headers.get("accept")?.includes("text/html"))
    return new Response(null, { status: 303, headers: { location: SIGN_IN } });
  if ("location" in outcome) return new Response(null, { status: 303, headers: outcome });
  return new Response(outcome.problem, { status, headers: { "content-type": "text/plain; charset=utf-8" } });
}
