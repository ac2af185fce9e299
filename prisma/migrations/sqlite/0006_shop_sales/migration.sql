-- AlterTable
ALTER TABLE "Order" ADD COLUMN "channel" TEXT;

-- CreateTable
CREATE TABLE "ShopSale" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "channel" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "total" BIGINT NOT NULL,
    "units" TEXT NOT NULL,
    "soldAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "ShopRefund" (
    "saleId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,

    PRIMARY KEY ("saleId", "id"),
    CONSTRAINT "ShopRefund_saleId_fkey" FOREIGN KEY ("saleId") REFERENCES "ShopSale" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "ShopSale_soldAt_idx" ON "ShopSale"("soldAt");
