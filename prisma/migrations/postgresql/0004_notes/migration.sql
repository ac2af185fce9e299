-- AlterTable
ALTER TABLE "Changes" ADD COLUMN     "notes" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Note" (
    "giftId" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "textHash" TEXT NOT NULL,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("giftId")
);
