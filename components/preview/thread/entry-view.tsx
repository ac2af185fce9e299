import type { ReactNode } from "react";
import type { Entry } from "@/components/preview/conversation/types";
import { usePreview } from "@/components/preview/preview-context";
import { SavedGifts } from "@/components/shortlist/saved-gifts";
import { Notice } from "@/components/ui/notice";
import { usePageWording } from "@/components/ui/page-wording";
import type { Shortlist } from "@/lib/contracts/shortlist";
import { ChatWidget } from "./chat-widget";

export function EntryView({ entry }: { entry: Entry }): ReactNode {
  const { settings } = usePreview();
  switch (entry.kind) {
    case "shopper":
      return <p className="ms-auto max-w-[85%] rounded-3xl bg-sunken px-4.5 py-2.5 wrap-anywhere">{entry.text}</p>;
    case "assistant":
      return <p className="wrap-anywhere whitespace-pre-line">{entry.text}</p>;
    case "notice":
      return (
        <Notice tone="warn">
          {entry.text} {entry.detail}
        </Notice>
      );
    case "call": {
      const { id, call, widgetUri, viewState } = entry;
      const data = call.result.structuredContent;
      // Another bridge or fault takes a new frame, as a reload would.
      const key = [settings.bridge, ...settings.faults].join();
      if (widgetUri) return <ChatWidget key={key} entryId={id} uri={widgetUri} {...{ call, viewState }} />;
      return data?.shareUrl ? <ShortlistView list={data as Shortlist} /> : null;
    }
  }
}

/** The shortlist's tools have no widget. A model would put their result in words; this page lists it. */
function ShortlistView({ list }: { list: Shortlist }): ReactNode {
  const { t, locale } = usePreview();
  const pages = usePageWording();
  return (
    <div className="grid grid-cols-1 gap-2">
      <SavedGifts {...list} locale={locale} t={pages.t} />
      {list.shortlist.length > 0 && (
        <a
          href={list.shareUrl}
          target="_blank"
          rel="noreferrer"
          className="me-auto text-sm text-accent underline underline-offset-4"
        >
          {t("shareLink")}
        </a>
      )}
    </div>
  );
}
