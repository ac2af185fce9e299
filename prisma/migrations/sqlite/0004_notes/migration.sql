-- CreateTable
CREATE TABLE "Note" (
    "giftId" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "textHash" TEXT NOT NULL
);

-- AlterTable
ALTER TABLE "Changes" ADD COLUMN "notes" INTEGER NOT NULL DEFAULT 0;
