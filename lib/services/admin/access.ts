import { randomBytes } from "node:crypto";
import type { Prisma, Queries } from "@/lib/platform/database/database";

export const ACCESS_ROW = { id: 1 };

/** The first instance to ask makes the session secret, and all others then share it. */
export async function readAccess(db: Queries): Promise<Prisma.AdminAccessGetPayload<object>> {
  const access = await db.adminAccess.findUnique({ where: ACCESS_ROW });
  if (access) return access;
  const secret = randomBytes(32).toString("base64url");
  await db.$executeRaw`INSERT INTO "AdminAccess" ("id", "sessionSecret") VALUES (1, ${secret}) ON CONFLICT DO NOTHING`;
  return db.adminAccess.findUniqueOrThrow({ where: ACCESS_ROW });
}
