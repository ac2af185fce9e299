import { guarded } from "@/app/admin/_lib/route-guard";
import { findMatching } from "@/app/admin/catalog/catalog-query";
import { pickedGifts } from "../picked-gifts";

const MOST_FOUND = 12;

export const GET = guarded(async (_request, visit) => {
  const { ids } = await findMatching(visit, visit.query, 0, MOST_FOUND);
  return Response.json(await pickedGifts(visit, ids));
});
