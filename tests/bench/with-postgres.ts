import { findPostgres, startScratchPostgres } from "@/scripts/lib/postgres";

/** The address of a scratch PostgreSQL that lasts as long as the benchmark, if PostgreSQL is installed. */
export async function scratchPostgresUrl() {
  const programs = findPostgres();
  if (!programs) return void console.log("PostgreSQL is not installed, so its figures are left out.");
  const server = await startScratchPostgres(programs, { durable: true });
  process.on("exit", server.remove);
  return server.url;
}
