import type { ReactNode } from "react";
import { ChecklistStep } from "@/components/admin/checklist-step";
import { CopyBox } from "@/components/admin/copy-box";
import { Disclosure } from "@/components/admin/disclosure";
import { siteSnippet } from "@/components/embed/snippet";
import { LinkButton } from "@/components/ui/button";
import { Badge, Notice } from "@/components/ui/notice";
import { formatTime } from "@/lib/i18n/format";
import { homeMessages, orderDeskMessages, settingsMessages } from "@/lib/i18n/messages";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import { readSetUp, type SetUp } from "@/lib/services/admin/set-up";
import type { Visit } from "./_lib/visit";
import { SourceForms } from "./catalog/import/source-forms";

/** Each step is ticked by the state of the shop, so it is right however the step was done. */
export async function Checklist({ visit }: { visit: Visit }): Promise<ReactNode> {
  const t = homeMessages(visit.locale);
  const setUp = await readSetUp(visit.shop, visit.storefront);
  const steps = <Steps visit={visit} setUp={setUp} />;
  const [awaited] = setUp.awaited;
  // A shop may want only one way in, so the other does not keep the whole list open.
  return setUp.canSell && setUp.reached.length > 0 ? (
    <>
      {awaited ? <Notice>{t(`awaits_${awaited}`)}</Notice> : <Notice tone="good">{t("live")}</Notice>}
      {!visit.storefront.origin.startsWith("https:") && <Notice tone="warn">{t("notPublic")}</Notice>}
      <h2 className="sr-only">{t("checklist")}</h2>
      <Disclosure label={t("checklist")}>{steps}</Disclosure>
    </>
  ) : (
    <>
      <h2 className={setUp.hasCatalog ? "mt-2 text-lg font-semibold" : "sr-only"}>{t("checklist")}</h2>
      {steps}
    </>
  );
}

function Steps({
  visit,
  setUp: { hasDetails, hasCheckout, obstacle, reached, awaited },
}: {
  visit: Visit;
  setUp: SetUp;
}): ReactNode {
  const { shop, locale, storefront } = visit;
  const { catalog, settings } = storefront;
  const t = homeMessages(locale);
  const mode = checkoutMode(storefront);
  const ownCatalog = catalog?.isDemo ? undefined : catalog;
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
        {ownCatalog && obstacle && <Notice tone="warn">{t(obstacle)}</Notice>}
        {lacksMail && <Notice tone="warn">{orderDeskMessages(locale)("noMailServer")}</Notice>}
      </ChecklistStep>
      <ChecklistStep
        number={4}
        title={t("connectStep")}
        text={t("connectText")}
        done={awaited.length === 0 && t("done")}
      >
        <Connections visit={visit} reached={reached} />
      </ChecklistStep>
    </ol>
  );
}

function Connections({ visit: { locale, storefront }, reached }: { visit: Visit; reached: string[] }): ReactNode {
  const t = homeMessages(locale);
  const { origin, settings } = storefront;
  const box = (way: "connector" | "snippet", text: string, hint: string): ReactNode => (
    <div className="grid grid-cols-1 gap-1.5 text-sm">
      <h4 className="flex flex-wrap items-center gap-2 font-medium">
        {t(way)} {reached.includes(way) ? <Badge tone="good">{t("reached")}</Badge> : <Badge>{t("notReached")}</Badge>}
      </h4>
      <CopyBox text={text} texts={{ label: t(way), copy: t("copy"), copied: t("copied") }} />
      <p className="text-muted wrap-anywhere">{hint}</p>
    </div>
  );
  return (
    <>
      {box("connector", `${origin}/mcp`, t("connectorHint"))}
      {box(
        "snippet",
        siteSnippet(origin),
        settings.url ? t("snippetHint", { site: new URL(settings.url).host }) : t("snippetNeedsUrl"),
      )}
      {!origin.startsWith("https:") && <Notice tone="warn">{t("notPublic")}</Notice>}
    </>
  );
}
