-- Rebuilding a table would otherwise leave a copy of its rows in free pages, where erasing a person does not reach.
PRAGMA secure_delete=ON;

-- CreateTable
CREATE TABLE "Parcel" (
    "orderId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "delivery" TEXT NOT NULL,
    "token" TEXT,
    "shipping" BIGINT,
    "tracking" TEXT,
    "code" TEXT,

    PRIMARY KEY ("orderId", "position"),
    CONSTRAINT "Parcel_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order" ("id") ON DELETE CASCADE ON UPDATE CASCADE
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

    PRIMARY KEY ("orderId", "parcel", "line"),
    CONSTRAINT "ParcelLine_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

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
    CASE WHEN p."delivery" = 'physical' AND o."addressToken" IS NOT NULL THEN lower(hex(randomblob(16))) END,
    CASE WHEN p."parcel" = 0 THEN COALESCE(o."shipping", 0) ELSE 0 END,
    CASE WHEN p."parcel" = 0 OR a."name" IS NOT NULL THEN o."tracking" END,
    CASE WHEN p."delivery" = 'digital' THEN o."giftCode" END
FROM (
    SELECT DISTINCT pl."orderId", pl."parcel", l."delivery"
    FROM "ParcelLine" pl JOIN "OrderLine" l ON l."orderId" = pl."orderId" AND l."position" = pl."line"
) p
JOIN "Order" o ON o."id" = p."orderId"
LEFT JOIN "OrderAddress" a ON a."orderId" = p."orderId" AND a."position" = p."parcel";

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Mail" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "messageId" TEXT NOT NULL,
    "orderNumber" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "fileOnly" BOOLEAN NOT NULL DEFAULT false,
    "trueWhile" TEXT,
    "recipient" TEXT NOT NULL,
    "senderName" TEXT NOT NULL,
    "replyTo" TEXT,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "html" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "nextAttemptAt" DATETIME NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "lastError" TEXT,
    "sentAt" DATETIME
);
INSERT INTO "new_Mail" ("attempts", "audience", "dueAt", "html", "id", "lastError", "messageId", "nextAttemptAt", "orderNumber", "recipient", "replyTo", "senderName", "sentAt", "status", "subject", "text") SELECT "attempts", "audience", "dueAt", "html", "id", "lastError", "messageId", "nextAttemptAt", "orderNumber", "recipient", "replyTo", "senderName", "sentAt", "status", "subject", "text" FROM "Mail";
DROP TABLE "Mail";
ALTER TABLE "new_Mail" RENAME TO "Mail";
CREATE INDEX "Mail_status_nextAttemptAt_idx" ON "Mail"("status", "nextAttemptAt");
CREATE INDEX "Mail_orderNumber_idx" ON "Mail"("orderNumber");
CREATE TABLE "new_Order" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "number" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "checkout" TEXT NOT NULL,
    "test" BOOLEAN NOT NULL,
    "requestKey" TEXT,
    "locale" TEXT NOT NULL,
    "expiresAt" DATETIME,
    "attention" TEXT,
    "currency" TEXT NOT NULL,
    "refunded" BIGINT NOT NULL DEFAULT 0,
    "buyerName" TEXT,
    "buyerEmail" TEXT,
    "company" TEXT,
    "companyReference" TEXT,
    "message" TEXT,
    "deliverOn" TEXT,
    "deliverOnChecked" BOOLEAN NOT NULL DEFAULT false,
    "timeZone" TEXT,
    "deliveryEmail" TEXT,
    "country" TEXT,
    "addressToken" TEXT,
    "searchText" TEXT NOT NULL,
    "handOff" TEXT,
    "paymentAttempt" INTEGER NOT NULL DEFAULT 0,
    "paymentDeadline" DATETIME,
    "paymentId" TEXT,
    "paymentIntent" TEXT,
    "settling" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "submittedAt" DATETIME,
    "paidAt" DATETIME,
    "fulfilledAt" DATETIME,
    "erasedAt" DATETIME
);
INSERT INTO "new_Order" ("addressToken", "attention", "buyerEmail", "buyerName", "checkout", "company", "companyReference", "country", "createdAt", "currency", "deliverOn", "deliveryEmail", "erasedAt", "expiresAt", "fulfilledAt", "handOff", "id", "locale", "message", "number", "paidAt", "paymentAttempt", "paymentDeadline", "paymentId", "paymentIntent", "refunded", "requestKey", "searchText", "settling", "status", "submittedAt", "test", "updatedAt") SELECT "addressToken", "attention", "buyerEmail", "buyerName", "checkout", "company", "companyReference", "country", "createdAt", "currency", "deliverOn", "deliveryEmail", "erasedAt", "expiresAt", "fulfilledAt", "handOff", "id", "locale", "message", "number", "paidAt", "paymentAttempt", "paymentDeadline", "paymentId", "paymentIntent", "refunded", "requestKey", "searchText", "settling", "status", "submittedAt", "test", "updatedAt" FROM "Order";
DROP TABLE "Order";
ALTER TABLE "new_Order" RENAME TO "Order";
CREATE UNIQUE INDEX "Order_number_key" ON "Order"("number");
CREATE UNIQUE INDEX "Order_requestKey_key" ON "Order"("requestKey");
CREATE UNIQUE INDEX "Order_addressToken_key" ON "Order"("addressToken");
CREATE UNIQUE INDEX "Order_paymentId_key" ON "Order"("paymentId");
CREATE UNIQUE INDEX "Order_paymentIntent_key" ON "Order"("paymentIntent");
CREATE INDEX "Order_status_createdAt_idx" ON "Order"("status", "createdAt");
CREATE INDEX "Order_createdAt_idx" ON "Order"("createdAt");
CREATE INDEX "Order_expiresAt_idx" ON "Order"("expiresAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Parcel_token_key" ON "Parcel"("token");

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
