import { readFileSync } from "node:fs";
import path from "node:path";
import * as engine from "@prisma/schema-engine-wasm/schema_engine_bg";
import { ROOT } from "./run.js";
import { schemaFor } from "./schema.js";

/** The schema as the newest migration left it. */
export const MIGRATED_SCHEMA = path.join(ROOT, "prisma/migrations/migrated-schema.prisma");

// Node 20 cannot import a .wasm file, so the package's own entry point is of no use.
const wasm = readFileSync(path.join(ROOT, "node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm"));
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), {
  "./schema_engine_bg.js": /** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (engine)),
});
engine.__wbg_set_wasm(exports);
/** @type {() => void} */ (exports.__wbindgen_start)();

/**
 * The SQL that takes a database from one schema to another, or "" if they are the same.
 * @param {string | undefined} from undefined for an empty database
 * @param {string} to
 * @param {"sqlite" | "postgresql"} provider
 * @returns {Promise<string>}
 */
export async function migrationSql(from, to, provider) {
  /** @type {(schema: string) => import("@prisma/schema-engine-wasm").DiffTarget} */
  const target = (schema) => ({
    tag: "schemaDatamodel",
    files: [{ path: "schema.prisma", content: schemaFor(schema, provider) }],
  });
  const schemaEngine = await engine.SchemaEngine.new({ datamodels: undefined }, () => undefined, noDatabase(provider));
  const { stdout, exitCode } = await schemaEngine.diff({
    from: from === undefined ? { tag: "empty" } : target(from),
    to: target(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? "" : (stdout ?? "");
}

/**
 * The engine insists on connecting, though comparing two texts needs no database.
 * @param {"sqlite" | "postgresql"} provider
 * @returns {object}
 */
function noDatabase(provider) {
  /** @type {<Value>(value: Value) => () => Promise<object>} */
  const answer = (value) => () => Promise.resolve({ ok: true, value });
  const identity = { provider: provider === "sqlite" ? "sqlite" : "postgres", adapterName: "none", errorRegistry: {} };
  const connect = answer({
    ...identity,
    queryRaw: answer({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: answer(0),
    executeScript: answer(undefined),
    startTransaction: answer(undefined),
    dispose: answer(undefined),
  });
  return { ...identity, connect, connectToShadowDb: connect };
}
