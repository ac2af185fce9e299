// Searches and pages through 100,000 products in the console, beside the same pages for 1,000.
import { signIn } from "../support/console";
import { startLargeShop } from "./large-shop";
import { percentile } from "./report";

const SIZES = [1000, 100_000];
const ROUNDS = 9;
const PAGES = {
  "first page": "",
  "last page": "?page=999999",
  "by a word": "?search=handmade",
  "by status": "?status=live&page=2",
};

async function openConsole(products: number) {
  const { server } = await startLargeShop(products);
  const { read } = await signIn(server.url, /Password\s+(\S+)/.exec(server.output.stdout)?.[1]);
  const listed = `${products.toLocaleString("en")} products`;
  if (!(await read("/admin/catalog")).includes(listed)) throw new Error(`The console does not list ${listed}.`);
  async function time(query: string) {
    const began = performance.now();
    const page = await read(`/admin/catalog${query}`);
    if (page.includes("No product matches")) throw new Error(`${query} found nothing.`);
    return performance.now() - began;
  }
  return { time, stop: server.stop };
}

const shops = [await openConsole(SIZES[0]!), await openConsole(SIZES[1]!)];
for (const [name, query] of Object.entries(PAGES)) {
  // In turns, so that other work on the machine slows both alike.
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, shop] of shops.entries()) times[at]!.push(await shop.time(query));
  }
  const [small, large] = times.map((each) => percentile(each, 0.5)) as [number, number];
  console.log(`${name}: ${large.toFixed(0)} ms at 100,000 products, ${(large / small).toFixed(2)}× the time at 1,000`);
}
await Promise.all(shops.map(({ stop }) => stop()));
