-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "CatalogVersion" (
    "id" SERIAL NOT NULL,
    "isDemo" BOOLEAN NOT NULL,
    "format" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "taxonomyVersion" TEXT NOT NULL,
    "pictureHosts" TEXT NOT NULL DEFAULT '[]',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CatalogVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Gift" (
    "versionId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "category" TEXT,
    "details" TEXT NOT NULL,
    "classification" TEXT NOT NULL,

    CONSTRAINT "Gift_pkey" PRIMARY KEY ("versionId","id")
);

-- CreateTable
CREATE TABLE "Variant" (
    "versionId" INTEGER NOT NULL,
    "giftId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "price" BIGINT,
    "stock" INTEGER,
    "unlimited" BOOLEAN NOT NULL,
    "countedAt" TIMESTAMP(3) NOT NULL,
    "details" TEXT NOT NULL,

    CONSTRAINT "Variant_pkey" PRIMARY KEY ("versionId","giftId","id")
);

-- CreateTable
CREATE TABLE "Correction" (
    "giftId" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "changeNo" INTEGER NOT NULL,

    CONSTRAINT "Correction_pkey" PRIMARY KEY ("giftId")
);

-- CreateTable
CREATE TABLE "Changes" (
    "id" INTEGER NOT NULL,
    "catalogVersion" INTEGER,
    "stock" INTEGER NOT NULL DEFAULT 0,
    "corrections" INTEGER NOT NULL DEFAULT 0,
    "settings" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Changes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Lease" (
    "name" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Lease_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "expire" TIMESTAMP(3),

    CONSTRAINT "RateLimit_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "GiftSession" (
    "id" TEXT NOT NULL,
    "shareToken" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "usedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GiftSession_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ShortlistEntry" (
    "id" SERIAL NOT NULL,
    "sessionId" TEXT NOT NULL,
    "giftId" TEXT NOT NULL,
    "variantId" TEXT,
    "recipient" TEXT NOT NULL,
    "title" TEXT NOT NULL,

    CONSTRAINT "ShortlistEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StockHold" (
    "orderId" TEXT NOT NULL,
    "giftId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "fulfilledAt" TIMESTAMP(3),
    "changeNo" INTEGER NOT NULL,

    CONSTRAINT "StockHold_pkey" PRIMARY KEY ("orderId","giftId","variantId")
);

-- CreateIndex
CREATE INDEX "Correction_changeNo_idx" ON "Correction"("changeNo");

-- CreateIndex
CREATE UNIQUE INDEX "GiftSession_shareToken_key" ON "GiftSession"("shareToken");

-- CreateIndex
CREATE INDEX "GiftSession_usedAt_idx" ON "GiftSession"("usedAt");

-- CreateIndex
CREATE UNIQUE INDEX "ShortlistEntry_sessionId_giftId_recipient_key" ON "ShortlistEntry"("sessionId", "giftId", "recipient");

-- CreateIndex
CREATE INDEX "StockHold_giftId_state_idx" ON "StockHold"("giftId", "state");

-- CreateIndex
CREATE INDEX "StockHold_changeNo_idx" ON "StockHold"("changeNo");

-- AddForeignKey
ALTER TABLE "ShortlistEntry" ADD CONSTRAINT "ShortlistEntry_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "GiftSession"("id") ON DELETE CASCADE ON UPDATE CASCADE;
