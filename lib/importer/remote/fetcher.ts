import { setTimeout as sleep } from "node:timers/promises";
import { Agent, type Dispatcher, type Headers, fetch } from "undici";
import { errorCode, errorMessage, isUserError } from "@/lib/contracts/errors";
import { isOutOfRoom } from "@/lib/platform/database/room";
import { saveStream } from "../files/scratch";
import { bytesOf } from "../limits";
import { overLimit, refuse } from "../refusals";
import { publicConnector } from "./public-only";
import type { Signer } from "./signature";

const SILENCE_MS = 20_000;
/** For all of an import's requests together, since no other import can run meanwhile. */
const LONGEST_MS = 60 * 60_000;
/** On average, after a start of three silences. A server that trickles is never silent, and never ends. */
const LEAST_BYTES_A_SECOND = 2000;
const LONGEST_WAIT_MS = 120_000;
const FIRST_WAIT_MS = 500;
/** How often a request is tried in all, by what went wrong. Shopify's 430 is a 429 by another name. */
const TRIES: Record<string, number> = {
  429: 6,
  430: 6,
  408: 3,
  500: 3,
  502: 4,
  503: 4,
  504: 3,
  network: 3,
  silence: 2,
};
const CAUSES: Record<string, string> = {
  ENOTFOUND: "there is no such host",
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection broke off",
  UND_ERR_SOCKET: "the connection broke off",
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: "the connection broke off",
};

export interface Answer {
  status: number;
  /** After redirects. */
  url: URL;
  headers: Headers;
  /** The body, saved in the scratch folder. */
  file: string;
}

interface FetcherOptions {
  scratch: string;
  publicOnly: boolean;
  sign?: Signer;
  /** How long a server may say nothing. */
  silenceMs?: number;
}

interface Download {
  limit: "fileMegabytes" | "pageMegabytes";
  onBytes?(done: number, total: number | null): void;
}

/** Fetches addresses into files, with time-outs, size limits, and retries that honour `Retry-After`. */
export class Fetcher {
  private readonly agent: Dispatcher;
  private readonly deadline = Date.now() + LONGEST_MS;

  constructor(private readonly options: FetcherOptions) {
    const { publicOnly, sign, silenceMs: timeout = SILENCE_MS } = options;
    const connect = publicOnly ? publicConnector(timeout) : { timeout };
    this.agent = new Agent({ connect, headersTimeout: timeout, bodyTimeout: timeout }).compose(
      (dispatch) => (request, handler) => {
        const signed = sign?.(new URL(`${String(request.origin)}${request.path}`));
        return dispatch(
          signed ? { ...request, headers: { ...(request.headers as Record<string, string>), ...signed } } : request,
          handler,
        );
      },
    );
  }

  /** Gives any answer that trying again would not mend, whatever its status. */
  async get(url: URL, download: Download = { limit: "pageMegabytes" }): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      let wait = FIRST_WAIT_MS * 2 ** (tries - 1);
      try {
        const answer = await this.getInTime(url, download);
        wait = Math.max(wait, askedWait(answer.headers.get("retry-after")));
        if (tries >= (TRIES[answer.status] ?? 1) || wait > LONGEST_WAIT_MS) return answer;
      } catch (error) {
        const cause = error instanceof Error && error.cause ? error.cause : error;
        if (isUserError(cause) || isOutOfRoom(cause)) throw cause;
        const isSilence = /timeout/i.test(errorCode(cause) ?? String(cause));
        if (tries >= (TRIES[isSilence ? "silence" : "network"] ?? 1)) {
          const words = isSilence ? "it timed out" : (CAUSES[errorCode(cause) ?? ""] ?? errorMessage(cause));
          throw refuse("address_unreachable", { url: shown(url), cause: words });
        }
      }
      await sleep(wait);
    }
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }

  private async getInTime(url: URL, { limit, onBytes }: Download): Promise<Answer> {
    const { silenceMs = SILENCE_MS } = this.options;
    const [started, impatience] = [Date.now(), new AbortController()];
    let bytes = 0;
    function check(deadline: number): void {
      if (Date.now() < Math.min(deadline, started + 3 * silenceMs + (1000 * bytes) / LEAST_BYTES_A_SECOND)) return;
      impatience.abort(refuse("address_unreachable", { url: shown(url), cause: "it answers too slowly" }));
    }
    check(this.deadline);
    const watch = setInterval(check, silenceMs / 10, this.deadline);
    const download: Download = {
      limit,
      onBytes(done, total) {
        bytes = done;
        onBytes?.(done, total);
      },
    };
    return this.getOnce(url, download, impatience.signal).finally(() => clearInterval(watch));
  }

  private async getOnce(url: URL, { limit, onBytes }: Download, signal: AbortSignal): Promise<Answer> {
    const login = url.username && `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
    const response = await fetch(url.origin + url.pathname + url.search, {
      dispatcher: this.agent,
      signal,
      headers: {
        "user-agent": "GiftGenius catalog import",
        ...(login && { authorization: `Basic ${Buffer.from(login).toString("base64")}` }),
      },
    });
    const { status, headers } = response;
    const total = headers.has("content-encoding") ? null : Number(headers.get("content-length")) || null;
    if ((total ?? 0) > bytesOf(limit)) throw overLimit(limit);
    const file = await saveStream(this.options.scratch, response.body ?? [], (size) => {
      if (size > bytesOf(limit)) throw overLimit(limit);
      onBytes?.(size, total);
    });
    return { status, headers, url: new URL(response.url), file };
  }
}

/** An address for a message or a log: without the password or key that a feed's address may hold. */
export function shown(url: URL): string {
  const page = url.searchParams.get("page");
  return url.origin + url.pathname.replace(/^\/$/, "") + (page ? `?page=${page}` : "");
}

/** `Retry-After` is a number of seconds or a date. */
function askedWait(retryAfter: string | null): number {
  if (!retryAfter) return 0;
  return (/^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now()) || 0;
}
