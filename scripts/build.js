// `npm run build`, or for some steps only: `npm run build -- prisma widgets cli web`.
import { setUp } from "./lib/set-up.js";

await setUp(process.argv.slice(2));
