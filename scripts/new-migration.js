// `npm run migration NAME`: writes the SQL, for both databases, from the last migration to today's schema.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./lib/run.js";
import { MIGRATED_SCHEMA, migrationSql } from "./lib/schema-diff.js";
import { PROVIDERS, readSchema } from "./lib/schema.js";

const name = process.argv[2] ?? "";
if (!/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error("Name the migration in lower case, like: npm run migration add_gift_wrap");
  process.exit(1);
}

const before = existsSync(MIGRATED_SCHEMA) ? readFileSync(MIGRATED_SCHEMA, "utf8") : undefined;
const now = readSchema();
for (const provider of PROVIDERS) {
  const sql = await migrationSql(before, now, provider);
  if (!sql) {
    console.error(`The schema has not changed for ${provider}.`);
    continue;
  }
  const folder = path.join(ROOT, "prisma/migrations", provider);
  mkdirSync(folder, { recursive: true });
  const number = String(readdirSync(folder).length + 1).padStart(4, "0");
  const file = path.join(folder, `${number}_${name}`, "migration.sql");
  mkdirSync(path.dirname(file));
  writeFileSync(file, sql);
  console.error(`Wrote ${path.relative(ROOT, file)}`);
}
writeFileSync(MIGRATED_SCHEMA, now);
