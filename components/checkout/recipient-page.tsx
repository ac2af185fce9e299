import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { GiftView, PageContext } from "@/lib/contracts/order-page";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";
import { Copyable } from "./copyable";
import { AddressFields, Confirmation, CountryField, FieldGroup, fieldProps } from "./form-fields";
import { Frame } from "./frame";
import { GiftChoices } from "./gift-choices";
import { GiftMessage } from "./order-lines";
import { Outcome, type OutcomeProps } from "./outcome";

interface Props {
  view: GiftView;
  page: PageContext;
  /** This visitor has just answered. With "gone", what they chose could no longer be had. */
  news?: "sent" | "gone";
}

export function RecipientPage({ view, page, news }: Props): ReactNode {
  const [t, says] = [checkoutMessages(page.locale), orderMessages(page.locale)];
  const outcome = outcomeOf({ view, page, news });
  const hasProblems = Object.keys(view.problems).length > 0;
  // An answer that was sent twice by a client that kept no key.
  const isUnknown = news === "sent" && !view.address && view.countries !== null;
  const isDone = view.state === "answered" || view.state === "sent" || news !== undefined;
  const form = (view.state === "open" || view.state === "answered") && <AnswerForm view={view} page={page} />;
  if (view.state === "cancelled" || view.state === "taken" || isUnknown) {
    return (
      <Frame page={page} title={outcome.title}>
        <Outcome {...outcome} />
      </Frame>
    );
  }
  return (
    <Frame page={page} title={outcome.title}>
      <Outcome {...outcome} />
      {hasProblems && <Notice tone="bad">{t("checkFields")}</Notice>}
      <Panel className="grid grid-cols-1 gap-6 empty:hidden">
        <GiftMessage label={says("message")} message={view.message} />
        {isDone && <Lines label={t("yourGift")} lines={view.contents} />}
        <Lines label={t("whereTo")} lines={view.address ?? []} />
        {view.tracking && <Copyable text={view.tracking} />}
        {form && isDone ? (
          <details open={hasProblems || news === "gone"} className="border-t pt-4">
            <summary className="font-medium">{t("changeAnswer")}</summary>
            <div className="mt-5">{form}</div>
          </details>
        ) : (
          form
        )}
      </Panel>
      {view.state === "answered" && view.hasRoom && (
        <a href="?another=1" className="justify-self-center text-sm underline underline-offset-2">
          {t("answerForAnother")}
        </a>
      )}
    </Frame>
  );
}

function outcomeOf({ view, page, news }: Props): OutcomeProps {
  const [t, says] = [checkoutMessages(page.locale), orderMessages(page.locale)];
  const { state, sender: name, choices } = view;
  const keep = state === "answered" ? [t("ownPageNote")] : [];
  if (state === "cancelled")
    return { mark: "ended", title: says("calledOff"), notes: [says("calledOffNote", { name })] };
  if (state === "sent") return { mark: "done", title: says("fulfilled"), notes: [says("shippedNote")] };
  if (news === "gone") return { mark: "waiting", title: t("choiceGone"), notes: [t("choiceGoneNote"), ...keep] };
  if (news || state === "answered")
    return {
      mark: "done",
      title: t(view.countries || state === "taken" ? "addressThanks" : "choiceThanks"),
      notes: keep,
    };
  if (state === "taken") return { mark: "ended", title: t("addressClosed"), notes: [t("addressClosedNote")] };
  return {
    mark: "gift",
    title: says("giftFrom", { name }),
    notes: [says(choices.length > 0 ? "askChoice" : "askAddress", { shop: page.shopName })],
  };
}

function Lines({ label, lines }: { label: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <p className="wrap-anywhere whitespace-pre-line">
      <span className="mb-1 block text-sm text-muted">{label}</span>
      {lines.join("\n")}
    </p>
  );
}

function AnswerForm({ view, page: { locale } }: Props): ReactNode {
  const t = checkoutMessages(locale);
  const form = { form: view, locale };
  const { countries, choices } = view;
  return (
    <form method="post" action={`/gift/${view.link}/send`} noValidate className="grid grid-cols-1 gap-7">
      <input type="hidden" name="visit" value={view.visit} />
      {choices.map((choice) => (
        <GiftChoices key={choice.line} {...form} choice={choice} />
      ))}
      {countries && (
        <FieldGroup title={t("whereTo")}>
          <TextField
            {...fieldProps(form, "name", t("name"), "required")}
            autoComplete="name"
            className="sm:col-span-2"
          />
          <Confirmation {...form} name="namesake" />
          <CountryField {...form} groups={[{ countries }]} />
          <AddressFields {...form} />
          <TextField
            {...fieldProps(form, "email", t("email"))}
            type="email"
            autoComplete="email"
            hint={t("ownEmailHint")}
            className="sm:col-span-2"
          />
        </FieldGroup>
      )}
      <div className="grid gap-3">
        <Button type="submit" look="primary">
          {t(view.address ? "saveChanges" : choices.length > 0 ? "sendChoice" : "sendAddress")}
        </Button>
        {countries && <p className="text-center text-sm text-muted">{t("addressPrivate")}</p>}
      </div>
    </form>
  );
}
