import type { ReactNode } from "react";
import { ChecklistStep } from "@/components/admin/checklist-step";
import { CopyBox } from "@/components/admin/copy-box";
import { siteSnippet } from "@/components/embed/snippet";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { formatTime } from "@/lib/i18n/format";
import { homeMessages, orderDeskMessages, settingsMessages } from "@/lib/i18n/messages";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import type { Visit } from "./_lib/visit";
import { SourceForms } from "./catalog/import/source-forms";

/** Each step is ticked by the state of the shop, so it is right however the step was done. */
export function Checklist({ visit }: { visit: Visit }): ReactNode {
  const { shop, locale, storefront } = visit;
  const { catalog, settings } = storefront;
  const t = homeMessages(locale);
  const mode = checkoutMode(storefront);
  const ownCatalog = catalog?.isDemo ? undefined : catalog;
  const hasDetails = Boolean(settings.name && settings.contact);
  const hasCheckout = mode !== "test" && Boolean(settings.checkout || settings.paymentInstructions || mode === "shop");
  const lacksMail = (mode === "invoice" || mode === "stripe") && !shop.env.SMTP_URL;
  const step = (isDone: boolean, href: string): { done: string | false; aside: ReactNode } => ({
    done: isDone && t("done"),
    aside: (
      <LinkButton href={href} small look={isDone || !ownCatalog ? "soft" : "primary"}>
        {t(isDone ? "change" : "setUp")}
      </LinkButton>
    ),
  });

  return (
    <ol className="divide-y rounded-box border bg-surface">
      {ownCatalog ? (
        <ChecklistStep
          number={1}
          title={t("catalogStep")}
          text={t("catalogDone", { time: formatTime(ownCatalog.createdAt, locale, settings.timeZone) })}
          {...step(true, "/admin/catalog/import")}
        />
      ) : (
        <ChecklistStep number={1} title={t("catalogStep")} text={t("catalogText")}>
          <SourceForms visit={visit} />
        </ChecklistStep>
      )}
      <ChecklistStep
        number={2}
        title={t("detailsStep")}
        text={hasDetails ? `${settings.name} · ${settings.contact}` : t("detailsText")}
        {...step(hasDetails, "/admin/settings?setup=1")}
      />
      <ChecklistStep
        number={3}
        title={t("checkoutStep")}
        text={t("checkoutText", { mode: settingsMessages(locale)(`${mode}Mode`) })}
        {...step(hasCheckout, "/admin/settings/checkout?setup=1")}
      >
        {lacksMail && <Notice tone="warn">{orderDeskMessages(locale)("noMailServer")}</Notice>}
      </ChecklistStep>
      <ChecklistStep number={4} title={t("connectStep")} text={t("connectText")}>
        <Connections visit={visit} />
      </ChecklistStep>
    </ol>
  );
}

function Connections({ visit: { locale, storefront } }: { visit: Visit }): ReactNode {
  const t = homeMessages(locale);
  const { origin, settings } = storefront;
  const box = (label: string, text: string, hint: string): ReactNode => (
    <div className="grid grid-cols-1 gap-1.5 text-sm">
      <h4 className="font-medium">{label}</h4>
      <CopyBox text={text} texts={{ label, copy: t("copy"), copied: t("copied") }} />
      <p className="text-muted wrap-anywhere">{hint}</p>
    </div>
  );
  return (
    <>
      {box(t("connector"), `${origin}/mcp`, t("connectorHint"))}
      {box(
        t("snippet"),
        siteSnippet(origin),
        settings.url ? t("snippetHint", { site: new URL(settings.url).host }) : t("snippetNeedsUrl"),
      )}
      {!origin.startsWith("https:") && <Notice tone="warn">{t("notPublic")}</Notice>}
    </>
  );
}
