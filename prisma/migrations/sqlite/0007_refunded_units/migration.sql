-- AlterTable
ALTER TABLE "ShopRefund" ADD COLUMN "units" TEXT;
