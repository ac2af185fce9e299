import type { ReactNode } from "react";
import { DoneNotice } from "@/components/admin/done-notice";
import { PageHeading, type PageHeadingProps } from "@/components/admin/page-heading";
import { type Section, Shell } from "@/components/admin/shell";
import type { PageVisit } from "./page-guard";

interface ConsolePageProps extends PageHeadingProps {
  visit: PageVisit;
  section: Section;
  children?: ReactNode;
}

export function ConsolePage({ visit, section, children, ...heading }: ConsolePageProps): ReactNode {
  const { locale, storefront, here, query } = visit;
  return (
    <Shell locale={locale} shopName={storefront.name} title={heading.title} section={section} here={here}>
      <PageHeading {...heading} />
      <DoneNotice locale={locale} done={query.get("done")} />
      {children}
    </Shell>
  );
}
