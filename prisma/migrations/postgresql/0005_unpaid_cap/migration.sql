-- DropIndex
DROP INDEX "StockHold_giftId_state_idx";

-- AlterTable
ALTER TABLE "Order" ADD COLUMN     "isCapped" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "mailboxKey" TEXT,
ADD COLUMN     "networkKey" TEXT;

-- CreateIndex
CREATE INDEX "Order_networkKey_idx" ON "Order"("networkKey");

-- CreateIndex
CREATE INDEX "Order_mailboxKey_idx" ON "Order"("mailboxKey");

-- CreateIndex
CREATE INDEX "StockHold_giftId_state_variantId_fulfilledAt_quantity_idx" ON "StockHold"("giftId", "state", "variantId", "fulfilledAt", "quantity");
