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

async function timePages(products: number) {
  const { server } = await startLargeShop(products);
  try {
    const { read } = await signIn(server.url, /Password\s+(\S+)/.exec(server.output.stdout)?.[1]);
    const listed = `${products.toLocaleString("en")} products`;
    if (!(await read("/admin/catalog")).includes(listed)) throw new Error(`The console does not list ${listed}.`);
    const medians: number[] = [];
    for (const query of Object.values(PAGES)) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        const began = performance.now();
        const page = await read(`/admin/catalog${query}`);
        times.push(performance.now() - began);
        if (page.includes("No product matches")) throw new Error(`${query} found nothing.`);
      }
      medians.push(percentile(times, 0.5));
    }
    return medians;
  } finally {
    await server.stop();
  }
}

const [small, large] = [await timePages(SIZES[0]!), await timePages(SIZES[1]!)];
for (const [at, name] of Object.keys(PAGES).entries()) {
  const ratio = (large[at]! / small[at]!).toFixed(2);
  console.log(`${name}: ${large[at]!.toFixed(0)} ms at 100,000 products, ${ratio}× the time at 1,000`);
}
