// `npm run record-release`: keeps this version's contract, and a shop as it stores one, for later versions to answer to.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { openDatabase } from "@/lib/platform/database/database";
import { parseEnvironment } from "@/lib/platform/environment";
import packageJson from "@/package.json";
import { fillShop } from "../support/fill-shop";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";
import { currentContract } from "./contract";
import { documented } from "./documented";
import { RELEASED } from "./releases";
import { rowCounts } from "./row-counts";

const folder = path.join(RELEASED, packageJson.version);
// Not recursive, so that it fails rather than overwrite a release.
mkdirSync(folder);

const server = await startServer({ ADMIN_PASSWORD: "only-for-this-fixture" });
const keys = await fillShop(server);
await server.stop();
const file = path.join(scratchFolder(), "shop.db");
// Leases name the machine that held them.
const db = await openDatabase(parseEnvironment(server.variables));
await db.lease.deleteMany();
await db.$disconnect();
await server.run("backup", file);

writeFileSync(path.join(folder, "shop.db.gz"), gzipSync(readFileSync(file)));
writeFileSync(path.join(folder, "shop.json"), JSON.stringify({ keys, rows: await rowCounts(file) }));
writeFileSync(path.join(folder, "contract.json"), JSON.stringify(documented(await currentContract())));
console.log(`Wrote ${folder}`);
