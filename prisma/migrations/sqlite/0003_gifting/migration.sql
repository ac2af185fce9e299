-- AlterTable
ALTER TABLE "OrderEvent" ADD COLUMN "parcel" INTEGER;

-- AlterTable
ALTER TABLE "Mail" ADD COLUMN "undated" TEXT;

-- AlterTable
ALTER TABLE "Parcel" ADD COLUMN "addressKey" TEXT;
ALTER TABLE "Parcel" ADD COLUMN "addressedBy" TEXT;
ALTER TABLE "Parcel" ADD COLUMN "email" TEXT;

-- CreateTable
CREATE TABLE "Counter" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "last" INTEGER NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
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
    "isDue" BOOLEAN NOT NULL DEFAULT false,
    "currency" TEXT NOT NULL,
    "refunded" BIGINT NOT NULL DEFAULT 0,
    "failedRefund" BIGINT NOT NULL DEFAULT 0,
    "buyerKey" TEXT,
    "buyerName" TEXT,
    "buyerEmail" TEXT,
    "company" TEXT,
    "companyReference" TEXT,
    "billingAddress" TEXT,
    "message" TEXT,
    "deliverOn" TEXT,
    "deliverOnChecked" BOOLEAN NOT NULL DEFAULT false,
    "timeZone" TEXT,
    "deliveryEmail" TEXT,
    "country" TEXT,
    "addressToken" TEXT,
    "recipientPicks" TEXT,
    "swapRules" TEXT,
    "searchText" TEXT NOT NULL,
    "handOff" TEXT,
    "invoiceNumber" INTEGER,
    "invoice" TEXT,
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
INSERT INTO "new_Order" ("addressToken", "attention", "buyerEmail", "buyerName", "checkout", "company", "companyReference", "country", "createdAt", "currency", "deliverOn", "deliverOnChecked", "deliveryEmail", "erasedAt", "expiresAt", "fulfilledAt", "handOff", "id", "locale", "message", "number", "paidAt", "paymentAttempt", "paymentDeadline", "paymentId", "paymentIntent", "refunded", "requestKey", "searchText", "settling", "status", "submittedAt", "test", "timeZone", "updatedAt") SELECT "addressToken", "attention", "buyerEmail", "buyerName", "checkout", "company", "companyReference", "country", "createdAt", "currency", "deliverOn", "deliverOnChecked", "deliveryEmail", "erasedAt", "expiresAt", "fulfilledAt", "handOff", "id", "locale", "message", "number", "paidAt", "paymentAttempt", "paymentDeadline", "paymentId", "paymentIntent", "refunded", "requestKey", "searchText", "settling", "status", "submittedAt", "test", "timeZone", "updatedAt" FROM "Order";
DROP TABLE "Order";
ALTER TABLE "new_Order" RENAME TO "Order";
CREATE UNIQUE INDEX "Order_number_key" ON "Order"("number");
CREATE UNIQUE INDEX "Order_requestKey_key" ON "Order"("requestKey");
CREATE UNIQUE INDEX "Order_addressToken_key" ON "Order"("addressToken");
CREATE UNIQUE INDEX "Order_invoiceNumber_key" ON "Order"("invoiceNumber");
CREATE UNIQUE INDEX "Order_paymentId_key" ON "Order"("paymentId");
CREATE UNIQUE INDEX "Order_paymentIntent_key" ON "Order"("paymentIntent");
CREATE INDEX "Order_status_createdAt_idx" ON "Order"("status", "createdAt");
CREATE INDEX "Order_createdAt_idx" ON "Order"("createdAt");
CREATE INDEX "Order_expiresAt_idx" ON "Order"("expiresAt");
CREATE TABLE "new_OrderLine" (
    "orderId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "giftId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "sku" TEXT,
    "title" TEXT NOT NULL,
    "shopTitle" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "image" TEXT,
    "delivery" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,
    "unitPrice" BIGINT NOT NULL,
    "personalisation" TEXT NOT NULL DEFAULT '[]',
    "isOpen" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("orderId", "position"),
    CONSTRAINT "OrderLine_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_OrderLine" ("delivery", "giftId", "image", "options", "orderId", "position", "quantity", "shopTitle", "sku", "title", "unitPrice", "variantId") SELECT "delivery", "giftId", "image", "options", "orderId", "position", "quantity", "shopTitle", "sku", "title", "unitPrice", "variantId" FROM "OrderLine";
DROP TABLE "OrderLine";
ALTER TABLE "new_OrderLine" RENAME TO "OrderLine";
CREATE TABLE "new_ParcelLine" (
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
    "personalisation" TEXT NOT NULL DEFAULT '[]',
    "isOpen" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("orderId", "parcel", "line"),
    CONSTRAINT "ParcelLine_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_ParcelLine" ("giftId", "line", "options", "orderId", "parcel", "quantity", "shopTitle", "sku", "title", "variantId") SELECT "giftId", "line", "options", "orderId", "parcel", "quantity", "shopTitle", "sku", "title", "variantId" FROM "ParcelLine";
DROP TABLE "ParcelLine";
ALTER TABLE "new_ParcelLine" RENAME TO "ParcelLine";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Parcel_addressKey_key" ON "Parcel"("addressKey");


-- An order that is already placed gets a key, which reaches its buyer with the next mail.
UPDATE "Order" SET "buyerKey" = lower(hex(randomblob(16))) WHERE "buyerEmail" IS NOT NULL;

-- Where there was a link, the address is its recipient's, and the buyer must not see it.
UPDATE "Parcel" SET "addressedBy" = CASE WHEN "token" IS NULL THEN 'buyer' ELSE 'recipient' END
WHERE EXISTS (SELECT 1 FROM "OrderAddress" a WHERE a."orderId" = "Parcel"."orderId" AND a."position" = "Parcel"."position");

-- The search now finds recipients.
UPDATE "Order"
SET "searchText" = "searchText" || char(10) || (SELECT group_concat(lower("name"), char(10)) FROM "OrderAddress" WHERE "orderId" = "Order"."id")
WHERE "id" IN (SELECT "orderId" FROM "OrderAddress");
