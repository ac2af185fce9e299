import { clearUnfinishedJob } from "@/lib/catalog/writing/import-lease";
import { inferAgainJob } from "@/lib/catalog/inferences";
import { refreshFeedJob } from "@/lib/importer/refresh-feed-job";
import { insightJobs } from "@/lib/insights/insights";
import { writeNotesJob } from "@/lib/notes/job";
import { orderJobs } from "@/lib/orders/jobs";
import type { Job } from "@/lib/platform/jobs";
import { purgeRateLimitsJob } from "@/lib/platform/rate-limits";
import { purgeSessionsJob } from "@/lib/shortlist/sessions";
import { purgeUploadsJob } from "./admin/uploads";
import { purgeCopiesJob } from "./backup/kept-copies";
import type { Services } from "./services";

export function backgroundJobs(services: Services): Job[] {
  return [
    // So that a new import is indexed before the first shopper asks.
    { name: "index", everyMs: 2000, onEveryInstance: true, run: () => services.recommender.warmUp() },
    inferAgainJob(services),
    refreshFeedJob(services),
    writeNotesJob(services),
    ...orderJobs(services),
    ...insightJobs(services),
    purgeSessionsJob(services),
    purgeUploadsJob(services),
    purgeCopiesJob(services),
    clearUnfinishedJob(services.db),
    purgeRateLimitsJob(services),
  ];
}
