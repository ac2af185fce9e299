import type { Reading, SourceFacts } from "../draft";
import { readHead } from "../files/signatures";
import { readCatalogFile } from "../read-file";
import { refuse } from "../refusals";
import { type Answer, Fetcher, shown } from "./fetcher";
import { type Page, getPage, pageFailure } from "./pages";
import { SHOP_APIS, type ShopApi } from "./shop-apis";
import { shopifySigner } from "./signature";

/** Reads the catalog at an address: a shop's own, that of its product list, or a feed's. */
export async function readAddress(address: string, reading: Reading): Promise<SourceFacts> {
  const url = URL.parse(address);
  if (!url) throw refuse("file_unreadable", { file: address, cause: "it is no valid web address" });
  return withFetcher(url, reading, (fetcher) => new Search(url, fetcher, reading).run());
}

export async function withFetcher<Result>(
  shop: URL,
  reading: Reading,
  work: (fetcher: Fetcher) => Promise<Result>,
): Promise<Result> {
  const fetcher = new Fetcher({
    scratch: reading.scratch,
    publicOnly: reading.choices.publicOnly === true,
    sign: shopifySigner(shop, reading),
  });
  try {
    return await work(fetcher);
  } finally {
    await fetcher.close();
  }
}

class Search {
  /** What was tried in vain, to say why nothing was found. */
  private readonly misses: Pick<Page, "isLocked" | "status" | "url">[] = [];

  constructor(
    private readonly url: URL,
    private readonly fetcher: Fetcher,
    private readonly reading: Reading,
  ) {}

  async run(): Promise<SourceFacts> {
    const { url } = this;
    const named = SHOP_APIS.find(({ endpoint }) => endpoint.test(url.pathname + url.search.replaceAll(/%2F/gi, "/")));
    const isHome = url.pathname === "/" && !url.search;
    const found = named ? await this.tryList(named, url) : isHome ? await this.tryShop("") : undefined;
    if (found) return found;
    if (named && this.misses.some(({ status }) => status !== 200)) throw this.failure(false);

    const answer = await this.fetcher.get(url, {
      limit: "fileMegabytes",
      onBytes: (done, total) => this.reading.progress({ phase: "downloading", done, total }),
    });
    const isFile = answer.status === 200 && !(await isWebPage(answer));
    if (isFile && !this.misses.some(({ isLocked }) => isLocked)) return readCatalogFile(answer.file, this.reading);
    this.misses.push({ ...answer, isLocked: answer.status === 401 || answer.url.pathname === "/password" });

    // A feed that is down must not be mistaken for a page of the shop that it is on.
    const mayBePage = !isHome && (answer.status === 200 || !url.search) && !/\.(?!html?$)\w+$/.test(url.pathname);
    const below = mayBePage ? await this.tryShop(url.pathname.replace(/\/$/, "")) : undefined;
    const shop = below ?? (mayBePage && answer.status === 200 ? await this.tryShop("") : undefined);
    if (shop) return shop;
    throw this.failure(isHome || answer.status === 200);
  }

  private async tryShop(path: string): Promise<SourceFacts | undefined> {
    for (const api of SHOP_APIS) {
      for (const below of api.paths) {
        const found = await this.tryList(api, new URL(`/.${path}${below}`, this.url));
        if (found) return found;
      }
    }
    return undefined;
  }

  private async tryList(api: ShopApi, url: URL): Promise<SourceFacts | undefined> {
    const get = (query: Record<string, string>): Promise<Page> =>
      getPage(this.fetcher, url, { ...api.query, ...query });
    const first = await get({ page: "1" });
    if (first.items?.slice(0, 1).every(api.recognises))
      return api.read({ fetcher: this.fetcher, first, get }, this.reading);
    // A shop that has asked us to slow down is not asked anything more.
    if (first.status === 429) throw pageFailure(first);
    this.misses.push(first);
    return undefined;
  }

  private failure(soughtShop: boolean): Error {
    const telling =
      this.misses.find(({ isLocked }) => isLocked) ??
      this.misses.find(({ status }) => status !== 200 && !(soughtShop && status === 404));
    return telling ? pageFailure(telling) : refuse("shop_not_found", { url: shown(this.url) });
  }
}

/** By content, since feeds made by a script are often served as text/html. */
async function isWebPage({ file }: Answer): Promise<boolean> {
  const start = (await readHead(file, 2048)).toString().replace(/<!--.*?-->|<\?xml.*?\?>/gs, "");
  return /^\s*<(?:!doctype html|html|head|body|meta|script|title|h1|div|form|p)\b/i.test(start);
}
