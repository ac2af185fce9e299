import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { shellMessages } from "@/lib/i18n/messages";

const NOTICES = [
  "saved",
  "corrected",
  "orderChanged",
  "released",
  "mailQueued",
  "allMailQueued",
  "testMailSent",
  "ratesRefreshed",
  "passwordChanged",
] as const;

export type NoticeKey = (typeof NOTICES)[number];

/** The address names one of our own sentences, so a link cannot put words in the console's mouth. */
export function DoneNotice({ locale, done }: { locale: string; done: string | null }): ReactNode {
  const key = NOTICES.find((known) => known === done);
  return key && <Notice tone="good">{shellMessages(locale)(key)}</Notice>;
}
