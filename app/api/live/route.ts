export const dynamic = "force-dynamic";

/** Says only that the process answers. A supervisor that restarts on failure should ask this, not `/api/health`. */
export function GET(): Response {
  return Response.json({ live: true });
}
