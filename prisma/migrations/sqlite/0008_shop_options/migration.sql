-- AlterTable
ALTER TABLE "OrderLine" ADD COLUMN "shopOptions" TEXT;

-- AlterTable
ALTER TABLE "ParcelLine" ADD COLUMN "shopOptions" TEXT;
