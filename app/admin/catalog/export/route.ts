import { csvDownload } from "@/app/admin/_lib/csv-download";
import { guarded } from "@/app/admin/_lib/route-guard";
import { exportCatalog } from "@/lib/importer/export-catalog";

export const dynamic = "force-dynamic";

export const GET = guarded(async (_request, visit) => csvDownload("catalog", await exportCatalog(visit.shop), visit));
