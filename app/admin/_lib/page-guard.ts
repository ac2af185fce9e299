import { redirect } from "next/navigation";
import { link, SIGN_IN } from "./links";
import { readVisit, type Visit } from "./visit";

export interface PageProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export interface PageVisit extends Visit {
  /** The page's own address, for its forms to come back to. */
  here: string;
}

export async function readQuery({ searchParams }: PageProps): Promise<URLSearchParams> {
  const entries = Object.entries(await searchParams);
  return new URLSearchParams(entries.flatMap(([name, values = []]) => [values].flat().map((value) => [name, value])));
}

/** Every page starts here. A layout cannot stand guard, since Next.js renders pages without asking theirs. */
export async function openPage(path: string, props: PageProps): Promise<PageVisit> {
  const query = await readQuery(props);
  const visit = await readVisit(query);
  const here = link(`${path}?${query}`, { done: null, lang: null });
  if (!visit.isSignedIn || visit.isForeign) redirect(link(SIGN_IN, { next: here === "/admin" ? null : here }));
  return { ...visit, here };
}
