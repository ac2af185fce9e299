-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "AdminAccess" (
    "id" INTEGER NOT NULL,
    "sessionSecret" TEXT NOT NULL,
    "passwordHash" TEXT,

    CONSTRAINT "AdminAccess_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AdminSession" (
    "id" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AdminSession_pkey" PRIMARY KEY ("id")
);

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
CREATE TABLE "ImportRun" (
    "id" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "choices" TEXT NOT NULL,
    "isRefresh" BOOLEAN NOT NULL,
    "state" TEXT NOT NULL,
    "result" TEXT,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ImportRun_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Feed" (
    "id" INTEGER NOT NULL,
    "url" TEXT NOT NULL,
    "choices" TEXT NOT NULL,
    "everySeconds" INTEGER NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "succeededAt" TIMESTAMP(3) NOT NULL,
    "failedAt" TIMESTAMP(3),
    "failure" TEXT,

    CONSTRAINT "Feed_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DailyCount" (
    "day" TEXT NOT NULL,
    "metric" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "DailyCount_pkey" PRIMARY KEY ("day","metric","subject","detail")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL,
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
    "dueAt" TIMESTAMP(3) NOT NULL,
    "nextAttemptAt" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "lastError" TEXT,
    "sentAt" TIMESTAMP(3),

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Order" (
    "id" TEXT NOT NULL,
    "number" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "checkout" TEXT NOT NULL,
    "test" BOOLEAN NOT NULL,
    "requestKey" TEXT,
    "locale" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3),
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
    "paymentDeadline" TIMESTAMP(3),
    "paymentId" TEXT,
    "paymentIntent" TEXT,
    "settling" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "submittedAt" TIMESTAMP(3),
    "paidAt" TIMESTAMP(3),
    "fulfilledAt" TIMESTAMP(3),
    "erasedAt" TIMESTAMP(3),

    CONSTRAINT "Order_pkey" PRIMARY KEY ("id")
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

    CONSTRAINT "OrderLine_pkey" PRIMARY KEY ("orderId","position")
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

    CONSTRAINT "OrderAddress_pkey" PRIMARY KEY ("orderId","position")
);

-- CreateTable
CREATE TABLE "OrderEvent" (
    "orderId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "actor" TEXT NOT NULL,

    CONSTRAINT "OrderEvent_pkey" PRIMARY KEY ("orderId","position")
);

-- CreateTable
CREATE TABLE "OrderDraft" (
    "token" TEXT NOT NULL,
    "orderId" TEXT NOT NULL,
    "typed" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "OrderDraft_pkey" PRIMARY KEY ("token")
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

-- AddForeignKey
ALTER TABLE "OrderLine" ADD CONSTRAINT "OrderLine_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OrderAddress" ADD CONSTRAINT "OrderAddress_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OrderEvent" ADD CONSTRAINT "OrderEvent_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OrderDraft" ADD CONSTRAINT "OrderDraft_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ShortlistEntry" ADD CONSTRAINT "ShortlistEntry_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "GiftSession"("id") ON DELETE CASCADE ON UPDATE CASCADE;
