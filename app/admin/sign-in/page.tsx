import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { ConsoleDocument } from "@/components/admin/console-document";
import { Disclosure } from "@/components/admin/disclosure";
import { LinkButton } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { languageName, LANGUAGES } from "@/lib/contracts/language";
import { shellMessages } from "@/lib/i18n/messages";
import { field } from "@/app/admin/_lib/fields";
import { consolePath, link, SIGN_IN } from "@/app/admin/_lib/links";
import { type PageProps, readQuery } from "@/app/admin/_lib/page-guard";
import { readVisit, type Visit } from "@/app/admin/_lib/visit";

export default async function SignInPage(props: PageProps): Promise<ReactNode> {
  const visit = await readVisit(await readQuery(props));
  const { locale, storefront, query, isSignedIn, isForeign } = visit;
  const t = shellMessages(locale);
  const next = consolePath(query.get("next"));
  if (isSignedIn && !isForeign) redirect(next);

  return (
    <ConsoleDocument locale={locale} title={t("signIn")} shopName={storefront.name}>
      <main className="mx-auto flex min-h-dvh max-w-sm flex-col justify-center gap-6 px-4 py-10">
        <div className="grid justify-items-center gap-1 text-center">
          <img src="/api/icon" alt="" className="mb-3 size-14 rounded-box object-contain" />
          <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{storefront.name}</h1>
          <p className="text-muted">{t("console")}</p>
        </div>
        {/* Someone who followed a link from another site, such as their mail, goes on by a click of their own. */}
        {isSignedIn ? (
          <LinkButton href={next} look="primary">
            {t("continue")}
          </LinkButton>
        ) : (
          <PasswordForm visit={visit} next={next} />
        )}
        <nav aria-label={t("language")} className="mx-auto grid grid-cols-3 gap-x-6 text-center text-sm text-muted">
          {LANGUAGES.map((lang) => (
            <a key={lang} lang={lang} href={link(SIGN_IN, { lang, next })} className="py-1 hover:text-ink">
              {languageName(lang)}
            </a>
          ))}
        </nav>
      </main>
    </ConsoleDocument>
  );
}

function PasswordForm({ visit: { locale, query }, next }: { visit: Visit; next: string }): ReactNode {
  const t = shellMessages(locale);
  return (
    <Panel className="grid gap-3">
      <ActionForm
        action={link(`${SIGN_IN}/check`, { lang: field(query, "lang") })}
        submit={t("signIn")}
        values={{ back: next }}
        wide
      >
        <TextField
          type="password"
          name="password"
          label={t("password")}
          autoComplete="current-password"
          required
          autoFocus
        />
      </ActionForm>
      <Disclosure label={t("whereIsIt")}>
        <p className="text-sm text-muted">{t("passwordHelp")}</p>
      </Disclosure>
    </Panel>
  );
}
