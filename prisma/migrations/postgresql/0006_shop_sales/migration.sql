-- AlterTable
ALTER TABLE "Order" ADD COLUMN     "channel" TEXT;

-- CreateTable
CREATE TABLE "ShopSale" (
    "id" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "total" BIGINT NOT NULL,
    "units" TEXT NOT NULL,
    "soldAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ShopSale_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ShopRefund" (
    "saleId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,

    CONSTRAINT "ShopRefund_pkey" PRIMARY KEY ("saleId","id")
);

-- CreateIndex
CREATE INDEX "ShopSale_soldAt_idx" ON "ShopSale"("soldAt");

-- AddForeignKey
ALTER TABLE "ShopRefund" ADD CONSTRAINT "ShopRefund_saleId_fkey" FOREIGN KEY ("saleId") REFERENCES "ShopSale"("id") ON DELETE CASCADE ON UPDATE CASCADE;
