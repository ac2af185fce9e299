-- CreateTable
CREATE TABLE "AdminAccess" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "sessionSecret" TEXT NOT NULL,
    "passwordHash" TEXT
);

-- CreateTable
CREATE TABLE "AdminSession" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "expiresAt" DATETIME NOT NULL
);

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
CREATE TABLE "ImportRun" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "source" TEXT NOT NULL,
    "choices" TEXT NOT NULL,
    "isRefresh" BOOLEAN NOT NULL,
    "state" TEXT NOT NULL,
    "result" TEXT,
    "startedAt" DATETIME NOT NULL,
    "seenAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Feed" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "url" TEXT NOT NULL,
    "choices" TEXT NOT NULL,
    "everySeconds" INTEGER NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "succeededAt" DATETIME NOT NULL,
    "failedAt" DATETIME,
    "failure" TEXT
);

-- CreateTable
CREATE TABLE "DailyCount" (
    "day" TEXT NOT NULL,
    "metric" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("day", "metric", "subject", "detail")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "messageId" TEXT NOT NULL,
    "orderNumber" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "senderName" TEXT NOT NULL,
    "replyTo" TEXT,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "html" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "nextAttemptAt" DATETIME NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "lastError" TEXT,
    "sentAt" DATETIME
);

-- CreateTable
CREATE TABLE "Order" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "number" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "checkout" TEXT NOT NULL,
    "test" BOOLEAN NOT NULL,
    "requestKey" TEXT,
    "locale" TEXT NOT NULL,
    "expiresAt" DATETIME,
    "attention" TEXT,
    "currency" TEXT NOT NULL,
    "shipping" BIGINT,
    "refunded" BIGINT NOT NULL DEFAULT 0,
    "buyerName" TEXT,
    "buyerEmail" TEXT,
    "company" TEXT,
    "companyReference" TEXT,
    "message" TEXT,
    "deliverOn" TEXT,
    "deliveryEmail" TEXT,
    "country" TEXT,
    "addressToken" TEXT,
    "tracking" TEXT,
    "giftCode" TEXT,
    "searchText" TEXT NOT NULL,
    "handOff" TEXT,
    "paymentAttempt" INTEGER NOT NULL DEFAULT 0,
    "paymentDeadline" DATETIME,
    "paymentId" TEXT,
    "paymentIntent" TEXT,
    "settling" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "submittedAt" DATETIME,
    "paidAt" DATETIME,
    "fulfilledAt" DATETIME,
    "erasedAt" DATETIME
);

-- CreateTable
CREATE TABLE "OrderLine" (
    "orderId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "giftId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "sku" TEXT,
    "title" TEXT NOT NULL,
    "shopTitle" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "image" TEXT,
    "delivery" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,
    "unitPrice" BIGINT NOT NULL,

    PRIMARY KEY ("orderId", "position"),
    CONSTRAINT "OrderLine_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OrderAddress" (
    "orderId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "line1" TEXT NOT NULL,
    "line2" TEXT NOT NULL,
    "city" TEXT NOT NULL,
    "region" TEXT NOT NULL,
    "postalCode" TEXT NOT NULL,
    "country" TEXT NOT NULL,

    PRIMARY KEY ("orderId", "position"),
    CONSTRAINT "OrderAddress_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OrderEvent" (
    "orderId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "actor" TEXT NOT NULL,

    PRIMARY KEY ("orderId", "position"),
    CONSTRAINT "OrderEvent_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OrderDraft" (
    "token" TEXT NOT NULL PRIMARY KEY,
    "orderId" TEXT NOT NULL,
    "typed" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "OrderDraft_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order" ("id") ON DELETE CASCADE ON UPDATE CASCADE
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
CREATE INDEX "Mail_status_nextAttemptAt_idx" ON "Mail"("status", "nextAttemptAt");

-- CreateIndex
CREATE INDEX "Mail_orderNumber_idx" ON "Mail"("orderNumber");

-- CreateIndex
CREATE UNIQUE INDEX "Order_number_key" ON "Order"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Order_requestKey_key" ON "Order"("requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Order_addressToken_key" ON "Order"("addressToken");

-- CreateIndex
CREATE UNIQUE INDEX "Order_paymentId_key" ON "Order"("paymentId");

-- CreateIndex
CREATE UNIQUE INDEX "Order_paymentIntent_key" ON "Order"("paymentIntent");

-- CreateIndex
CREATE INDEX "Order_status_createdAt_idx" ON "Order"("status", "createdAt");

-- CreateIndex
CREATE INDEX "Order_createdAt_idx" ON "Order"("createdAt");

-- CreateIndex
CREATE INDEX "Order_expiresAt_idx" ON "Order"("expiresAt");

-- CreateIndex
CREATE INDEX "OrderDraft_orderId_idx" ON "OrderDraft"("orderId");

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
