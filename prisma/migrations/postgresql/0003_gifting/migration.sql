-- AlterTable
ALTER TABLE "OrderEvent" ADD COLUMN "parcel" INTEGER;

-- AlterTable
ALTER TABLE "Mail" ADD COLUMN     "undated" TEXT;

-- AlterTable
ALTER TABLE "Order" ADD COLUMN     "billingAddress" TEXT,
ADD COLUMN     "buyerKey" TEXT,
ADD COLUMN     "failedRefund" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "invoice" TEXT,
ADD COLUMN     "invoiceNumber" INTEGER,
ADD COLUMN     "isDue" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "recipientPicks" TEXT,
ADD COLUMN     "swapRules" TEXT;

-- AlterTable
ALTER TABLE "OrderLine" ADD COLUMN     "isOpen" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "personalisation" TEXT NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "Parcel" ADD COLUMN     "addressKey" TEXT,
ADD COLUMN     "addressedBy" TEXT,
ADD COLUMN     "email" TEXT;

-- AlterTable
ALTER TABLE "ParcelLine" ADD COLUMN     "isOpen" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "personalisation" TEXT NOT NULL DEFAULT '[]';

-- CreateTable
CREATE TABLE "Counter" (
    "name" TEXT NOT NULL,
    "last" INTEGER NOT NULL,

    CONSTRAINT "Counter_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE UNIQUE INDEX "Order_invoiceNumber_key" ON "Order"("invoiceNumber");

-- CreateIndex
CREATE UNIQUE INDEX "Parcel_addressKey_key" ON "Parcel"("addressKey");


-- An order that is already placed gets a key, which reaches its buyer with the next mail.
UPDATE "Order" SET "buyerKey" = replace(gen_random_uuid()::text, '-', '') WHERE "buyerEmail" IS NOT NULL;

-- Where there was a link, the address is its recipient's, and the buyer must not see it.
UPDATE "Parcel" SET "addressedBy" = CASE WHEN "token" IS NULL THEN 'buyer' ELSE 'recipient' END
WHERE EXISTS (SELECT 1 FROM "OrderAddress" a WHERE a."orderId" = "Parcel"."orderId" AND a."position" = "Parcel"."position");

-- The search now finds recipients.
UPDATE "Order"
SET "searchText" = "searchText" || chr(10) || (SELECT string_agg(lower("name"), chr(10)) FROM "OrderAddress" WHERE "orderId" = "Order"."id")
WHERE "id" IN (SELECT "orderId" FROM "OrderAddress");
