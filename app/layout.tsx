import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageWording } from "@/components/ui/page-wording";
import { wordingOf } from "@/lib/i18n/messages";
import "./globals.css";
import { readerLocale } from "./page-request";

// Every page shows settings that are read at run time, so none may be rendered during the build.
export const dynamic = "force-dynamic";

export const metadata: Metadata = { icons: "/api/icon" };

/** Only a page knows its reader's language, so each renders its own `<Document>`. The error page takes the browser's. */
export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <PageWording wording={wordingOf("pages", (await readerLocale()) ?? "en")}>{children}</PageWording>;
}
