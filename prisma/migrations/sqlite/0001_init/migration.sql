-- CreateTable
CREATE TABLE "CatalogVersion" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "isDemo" BOOLEAN NOT NULL,
    "format" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "taxonomyVersion" TEXT NOT NULL,
    "pictureHosts" TEXT NOT NULL DEFAULT '[]',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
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

    PRIMARY KEY ("versionId", "id")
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
    "countedAt" DATETIME NOT NULL,
    "details" TEXT NOT NULL,

    PRIMARY KEY ("versionId", "giftId", "id")
);

-- CreateTable
CREATE TABLE "Correction" (
    "giftId" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL,
    "changeNo" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Changes" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "catalogVersion" INTEGER,
    "stock" INTEGER NOT NULL DEFAULT 0,
    "corrections" INTEGER NOT NULL DEFAULT 0,
    "settings" INTEGER NOT NULL DEFAULT 0
);

-- CreateTable
CREATE TABLE "Lease" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "holder" TEXT NOT NULL,
    "until" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "points" INTEGER NOT NULL,
    "expire" DATETIME
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "GiftSession" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "shareToken" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "usedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ShortlistEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "sessionId" TEXT NOT NULL,
    "giftId" TEXT NOT NULL,
    "variantId" TEXT,
    "recipient" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    CONSTRAINT "ShortlistEntry_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "GiftSession" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StockHold" (
    "orderId" TEXT NOT NULL,
    "giftId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "fulfilledAt" DATETIME,
    "changeNo" INTEGER NOT NULL,

    PRIMARY KEY ("orderId", "giftId", "variantId")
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
