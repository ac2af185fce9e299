import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import type { Visit } from "@/app/admin/_lib/visit";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { isUserError } from "@/lib/contracts/errors";
import { shellMessages, tryMessages } from "@/lib/i18n/messages";
import { readRequest } from "./read-request";
import { RequestForm } from "./request-form";
import { RemovedPanel, ShownPanel } from "./result-panels";

export default async function TryPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/try", props);
  const { locale, query } = visit;
  return (
    <ConsolePage visit={visit} section="try" title={shellMessages(locale)("try")} lead={tryMessages(locale)("lead")}>
      <Panel>
        <RequestForm visit={visit} />
      </Panel>
      <div id="result">{query.has("interests") && <Result visit={visit} />}</div>
    </ConsolePage>
  );
}

async function Result({ visit }: { visit: Visit }): Promise<ReactNode> {
  const request = readRequest(visit);
  if (!request) return <Notice tone="bad">{tryMessages(visit.locale)("badRequest")}</Notice>;
  const explanation = await visit.shop.recommender.explain(request, visit).catch((error: unknown) => {
    if (isUserError(error)) return error;
    throw error;
  });
  if (isUserError(explanation)) return <Notice tone="bad">{explanation.message}</Notice>;
  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <ShownPanel explanation={explanation} visit={visit} />
      <RemovedPanel explanation={explanation} visit={visit} />
    </div>
  );
}
