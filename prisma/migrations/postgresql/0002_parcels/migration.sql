-- AlterTable
ALTER TABLE "Mail" ADD COLUMN     "fileOnly" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "trueWhile" TEXT;

-- CreateTable
CREATE TABLE "Parcel" (
    "orderId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "delivery" TEXT NOT NULL,
    "token" TEXT,
    "shipping" BIGINT,
    "tracking" TEXT,
    "code" TEXT,

    CONSTRAINT "Parcel_pkey" PRIMARY KEY ("orderId","position")
);

-- CreateTable
CREATE TABLE "ParcelLine" (
    "orderId" TEXT NOT NULL,
    "parcel" INTEGER NOT NULL,
    "line" INTEGER NOT NULL,
    "giftId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "sku" TEXT,
    "title" TEXT NOT NULL,
    "shopTitle" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,

    CONSTRAINT "ParcelLine_pkey" PRIMARY KEY ("orderId","parcel","line")
);

-- CreateIndex
CREATE UNIQUE INDEX "Parcel_token_key" ON "Parcel"("token");

-- AddForeignKey
ALTER TABLE "Parcel" ADD CONSTRAINT "Parcel_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ParcelLine" ADD CONSTRAINT "ParcelLine_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Placed orders get their parcels. One with an address link took an address for each shipped unit, so each unit
-- becomes a parcel; any other is one parcel. What is mailed follows in a parcel of its own.
WITH RECURSIVE "unit" ("orderId", "line", "nth") AS (
    SELECT l."orderId", l."position", l."quantity"
    FROM "OrderLine" l JOIN "Order" o ON o."id" = l."orderId"
    WHERE o."addressToken" IS NOT NULL AND l."delivery" = 'physical'
    UNION ALL
    SELECT "orderId", "line", "nth" - 1 FROM "unit" WHERE "nth" > 1
)
INSERT INTO "ParcelLine" ("orderId", "parcel", "line", "giftId", "variantId", "sku", "title", "shopTitle", "options", "quantity")
SELECT l."orderId", ROW_NUMBER() OVER (PARTITION BY l."orderId" ORDER BY l."position") - 1, l."position",
    l."giftId", l."variantId", l."sku", l."title", l."shopTitle", l."options", 1
FROM "unit" u JOIN "OrderLine" l ON l."orderId" = u."orderId" AND l."position" = u."line";

INSERT INTO "ParcelLine" ("orderId", "parcel", "line", "giftId", "variantId", "sku", "title", "shopTitle", "options", "quantity")
SELECT l."orderId", 0, l."position", l."giftId", l."variantId", l."sku", l."title", l."shopTitle", l."options", l."quantity"
FROM "OrderLine" l JOIN "Order" o ON o."id" = l."orderId"
WHERE o."submittedAt" IS NOT NULL AND o."checkout" <> 'shop' AND o."addressToken" IS NULL AND l."delivery" = 'physical';

INSERT INTO "ParcelLine" ("orderId", "parcel", "line", "giftId", "variantId", "sku", "title", "shopTitle", "options", "quantity")
SELECT l."orderId", COALESCE((SELECT MAX(p."parcel") + 1 FROM "ParcelLine" p WHERE p."orderId" = l."orderId"), 0), l."position",
    l."giftId", l."variantId", l."sku", l."title", l."shopTitle", l."options", l."quantity"
FROM "OrderLine" l JOIN "Order" o ON o."id" = l."orderId"
WHERE o."submittedAt" IS NOT NULL AND o."checkout" <> 'shop' AND l."delivery" = 'digital';

-- Shipping was charged once, so the first parcel carries it, and no total changes.
INSERT INTO "Parcel" ("orderId", "position", "delivery", "token", "shipping", "tracking", "code")
SELECT p."orderId", p."parcel", p."delivery",
    CASE WHEN p."delivery" = 'physical' AND o."addressToken" IS NOT NULL THEN replace(gen_random_uuid()::text, '-', '') END,
    CASE WHEN p."parcel" = 0 THEN COALESCE(o."shipping", 0) ELSE 0 END,
    CASE WHEN p."parcel" = 0 OR a."name" IS NOT NULL THEN o."tracking" END,
    CASE WHEN p."delivery" = 'digital' THEN o."giftCode" END
FROM (
    SELECT DISTINCT pl."orderId", pl."parcel", l."delivery"
    FROM "ParcelLine" pl JOIN "OrderLine" l ON l."orderId" = pl."orderId" AND l."position" = pl."line"
) p
JOIN "Order" o ON o."id" = p."orderId"
LEFT JOIN "OrderAddress" a ON a."orderId" = p."orderId" AND a."position" = p."parcel";

-- AlterTable
ALTER TABLE "Order" DROP COLUMN "giftCode",
DROP COLUMN "shipping",
DROP COLUMN "tracking",
ADD COLUMN     "deliverOnChecked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "timeZone" TEXT;

-- A day was checked if nothing is shipped, or if a zone applied, which only a charge for shipping proves.
UPDATE "Order" SET "deliverOnChecked" = true
WHERE "deliverOn" IS NOT NULL
    AND "id" IN (SELECT "orderId" FROM "Parcel" WHERE "position" = 0 AND ("delivery" = 'digital' OR "shipping" > 0));

UPDATE "Mail" SET "trueWhile" = 'sold' WHERE "audience" = 'recipient';
UPDATE "Mail" SET "fileOnly" = true
WHERE "audience" <> 'merchant' AND "orderNumber" IN (SELECT "number" FROM "Order" WHERE "test");

-- A shopper's own words that were asked for fewer than three times become "something else". They are the subjects of
-- unmet demand that were never counted as an interest of the taxonomy.
CREATE TEMPORARY TABLE "RareTerm" AS
SELECT "subject" FROM "DailyCount"
WHERE "metric" = 'unmet' AND "subject" <> '' AND "subject" NOT IN (SELECT "subject" FROM "DailyCount" WHERE "metric" = 'interest')
GROUP BY "subject" HAVING SUM("count") < 3;

INSERT INTO "DailyCount" ("day", "metric", "subject", "detail", "count")
SELECT "day", 'unmet', '', "detail", SUM("count") FROM "DailyCount"
WHERE "metric" = 'unmet' AND "subject" IN (SELECT "subject" FROM "RareTerm")
GROUP BY "day", "detail"
ON CONFLICT ("day", "metric", "subject", "detail") DO UPDATE SET "count" = "DailyCount"."count" + excluded."count";

DELETE FROM "DailyCount" WHERE "metric" = 'unmet' AND "subject" IN (SELECT "subject" FROM "RareTerm");
DROP TABLE "RareTerm";
