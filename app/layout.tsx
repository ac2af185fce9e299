import type { Metadata } from "next";
import type { ReactNode } from "react";
import "./globals.css";

// Every page shows settings that are read at run time, so none may be rendered during the build.
export const dynamic = "force-dynamic";

export const metadata: Metadata = { icons: "/api/icon" };

/** Only a page knows its reader's language, so each renders its own `<Document>`. */
export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
