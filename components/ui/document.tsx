import type { ReactNode } from "react";

interface DocumentProps {
  /** BCP 47 */
  lang: string;
  /** Follows the system unless given. */
  theme?: "light" | "dark";
  /** For a page that another site frames. */
  transparent?: boolean;
  children: ReactNode;
}

export function Document({ lang, theme, transparent, children }: DocumentProps): ReactNode {
  return (
    <html lang={lang} data-theme={theme}>
      <body className={`text-ink antialiased ${transparent ? "" : "bg-page"}`}>{children}</body>
    </html>
  );
}
