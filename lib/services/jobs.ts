import type { Job } from "@/lib/platform/jobs";
import { purgeRateLimitsJob } from "@/lib/platform/rate-limits";
import { purgeSessionsJob } from "@/lib/shortlist/sessions";
import type { Services } from "./services";

export function backgroundJobs(services: Services): Job[] {
  return [purgeSessionsJob(services), purgeRateLimitsJob(services)];
}
