import type { ReactNode } from "react";
import { Document } from "@/components/ui/document";
import { shellMessages } from "@/lib/i18n/messages";
import { FormTexts } from "./submission";

interface ConsoleDocumentProps {
  locale: string;
  title: string;
  shopName: string;
  children: ReactNode;
}

export function ConsoleDocument({ locale, title, shopName, children }: ConsoleDocumentProps): ReactNode {
  return (
    <Document lang={locale}>
      <title>{`${title} · ${shopName}`}</title>
      <meta name="robots" content="noindex" />
      <FormTexts noAnswer={shellMessages(locale)("noAnswer")} unsaved={shellMessages(locale)("unsaved")}>
        {children}
      </FormTexts>
    </Document>
  );
}
