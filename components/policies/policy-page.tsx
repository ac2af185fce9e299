import type { ReactNode } from "react";
import { ShopPage } from "@/components/ui/shop-page";
import { languageOf, LANGUAGES } from "@/lib/contracts/language";
import type { Look } from "@/lib/contracts/look";
import { policyMessages } from "@/lib/i18n/messages";

const POLICIES = ["privacy", "terms", "support"] as const;
const LINK = "underline underline-offset-2";

export type PolicyName = (typeof POLICIES)[number];

export interface PolicySection {
  heading: string;
  /** Those that do not apply to this shop are false or undefined. */
  paragraphs: (string | false | undefined)[];
}

export interface PolicyShop {
  name: string;
  contact?: string;
  url?: string;
  look: Look;
}

interface PolicyPageProps {
  policy: PolicyName;
  locale: string;
  shop: PolicyShop;
  intro: string;
  sections: PolicySection[];
}

export function PolicyPage({ policy, locale, shop, intro, sections }: PolicyPageProps): ReactNode {
  const t = policyMessages(locale);
  return (
    <ShopPage lang={locale} shopName={shop.name} look={shop.look} footer={<Links policy={policy} locale={locale} />}>
      <title>{`${t(policy)} · ${shop.name}`}</title>
      <article className="leading-relaxed wrap-anywhere">
        <h1 className="text-3xl font-semibold tracking-tight">{t(policy)}</h1>
        <p className="mt-3 text-lg text-muted">{intro}</p>
        <Contact locale={locale} shop={shop} />
        {sections.map(({ heading, paragraphs }) => (
          <section key={heading} className="mt-8">
            <h2 className="text-lg font-semibold">{heading}</h2>
            {paragraphs.filter(Boolean).map((paragraph, index) => (
              <p key={index} className="mt-2 whitespace-pre-line">
                {paragraph}
              </p>
            ))}
          </section>
        ))}
      </article>
    </ShopPage>
  );
}

function Contact({ locale, shop: { contact, url } }: Pick<PolicyPageProps, "locale" | "shop">): ReactNode {
  const t = policyMessages(locale);
  const isEmail = /^[^\s@?]+@[^\s@?]+$/.test(contact ?? "");
  return (
    <section className="mt-6 rounded-box border bg-surface p-4">
      <h2 className="text-sm text-muted">{t("contact")}</h2>
      <div className="mt-1 flex flex-wrap gap-x-6 gap-y-1 font-medium">
        {isEmail ? (
          <a href={`mailto:${contact}`} className={LINK}>
            {contact}
          </a>
        ) : (
          contact && <span>{contact}</span>
        )}
        {url && (
          <a href={url} className={LINK}>
            {new URL(url).host}
          </a>
        )}
        {!contact && !url && t("noContact")}
      </div>
    </section>
  );
}

function Links({ policy, locale }: Pick<PolicyPageProps, "policy" | "locale">): ReactNode {
  const t = policyMessages(locale);
  const current = languageOf(locale);
  const look = (isCurrent: boolean): string => `py-1 ${isCurrent ? "font-medium text-ink" : LINK}`;
  return (
    <nav className="flex flex-col gap-1 border-t pt-4">
      <div className="flex flex-wrap gap-x-4">
        {POLICIES.map((name) => (
          <a
            key={name}
            href={`/${name}?lang=${current}`}
            aria-current={name === policy && "page"}
            className={look(name === policy)}
          >
            {t(name)}
          </a>
        ))}
      </div>
      <div className="flex flex-wrap gap-x-4">
        {LANGUAGES.map((language) => (
          <a
            key={language}
            href={`/${policy}?lang=${language}`}
            lang={language}
            hrefLang={language}
            className={look(language === current)}
          >
            {policyMessages(language)("language")}
          </a>
        ))}
      </div>
    </nav>
  );
}
