import type { Prisma, PrismaClient } from "./generated/sqlite/client";

/** Both clients come from one schema, so SQLite's types stand for PostgreSQL's too. */
export type Database = PrismaClient;
/** The database, or a transaction in it. */
export type Queries = Prisma.TransactionClient;
export type { Prisma };

export interface TransactionOptions {
  maxWait: number;
  timeout: number;
}
