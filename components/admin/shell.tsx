import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { languageName, LANGUAGES, languageOf } from "@/lib/contracts/language";
import { shellMessages } from "@/lib/i18n/messages";
import { ConsoleDocument } from "./console-document";
import { Icon } from "./icon";
import { SubmittingSelect } from "./submitting-select";

const SECTIONS = ["home", "catalog", "try", "guides", "orders", "insights", "settings"] as const;

export type Section = (typeof SECTIONS)[number];

interface ShellProps {
  locale: string;
  shopName: string;
  title: string;
  section: Section;
  here: string;
  children: ReactNode;
}

/** A sidebar on a wide screen. On a phone its two parts go above and below the page. */
export function Shell({ locale, shopName, title, section, here, children }: ShellProps): ReactNode {
  return (
    <ConsoleDocument locale={locale} title={title} shopName={shopName}>
      <div className="flex min-h-dvh flex-col lg:pl-60">
        <header className="border-b bg-surface p-3 lg:fixed lg:inset-y-0 lg:left-0 lg:w-60 lg:border-r lg:border-b-0">
          <div className="mb-3 flex items-center gap-2.5 px-1 font-semibold lg:my-3 lg:mb-6 lg:px-3">
            <img src="/api/icon" alt="" className="size-7 rounded-md object-contain" />
            <span className="truncate">{shopName}</span>
          </div>
          <Navigation locale={locale} current={section} />
        </header>
        <main className="mx-auto flex w-full max-w-5xl flex-1 flex-col gap-5 px-4 py-6 sm:px-8 lg:py-10">
          {children}
        </main>
        <Account locale={locale} here={here} />
      </div>
    </ConsoleDocument>
  );
}

function Navigation({ locale, current }: { locale: string; current: Section }): ReactNode {
  const t = shellMessages(locale);
  return (
    <nav aria-label={t("menu")} className="grid grid-cols-4 gap-1 sm:grid-cols-7 lg:grid-cols-1">
      {SECTIONS.map((section) => (
        <a
          key={section}
          href={section === "home" ? "/admin" : `/admin/${section}`}
          aria-current={section === current ? "page" : undefined}
          className="flex flex-col items-center gap-0.5 rounded-lg px-1 py-1.5 text-center text-xs wrap-anywhere hyphens-auto font-medium text-muted hover:bg-sunken hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent lg:flex-row lg:gap-3 lg:px-3 lg:py-2.5 lg:text-sm"
        >
          <Icon name={section} />
          {t(section)}
        </a>
      ))}
    </nav>
  );
}

function Account({ locale, here }: { locale: string; here: string }): ReactNode {
  const t = shellMessages(locale);
  return (
    <footer className="flex flex-wrap items-center justify-between gap-2 border-t p-3 lg:fixed lg:bottom-0 lg:left-0 lg:w-60">
      <form method="post" action="/admin/language">
        <input type="hidden" name="back" value={here} />
        <SubmittingSelect name="language" aria-label={t("language")} defaultValue={languageOf(locale)}>
          {LANGUAGES.map((language) => (
            <option key={language} value={language} lang={language}>
              {languageName(language)}
            </option>
          ))}
        </SubmittingSelect>
      </form>
      <form method="post" action="/admin/sign-out">
        <Button look="quiet" small>
          {t("signOut")}
        </Button>
      </form>
    </footer>
  );
}
