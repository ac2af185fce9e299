import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { AddressView, PageContext } from "@/lib/contracts/order-page";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";
import { AddressFields, CountryField, FieldGroup, fieldProps } from "./form-fields";
import { Frame } from "./frame";
import { GiftMessage } from "./order-lines";
import { Outcome } from "./outcome";

interface Props {
  view: AddressView;
  page: PageContext;
  action: string;
  /** This visitor has just given their address. */
  sent: boolean;
}

export function RecipientPage({ view, page, action, sent }: Props): ReactNode {
  const [t, says] = [checkoutMessages(page.locale), orderMessages(page.locale)];
  if (sent || !view.open) {
    const state = sent ? "addressThanks" : "addressClosed";
    return (
      <Frame page={page} title={t(state)}>
        <Outcome mark={sent ? "done" : "ended"} title={t(state)} notes={[t(`${state}Note`)]} />
      </Frame>
    );
  }
  const title = says("giftFrom", { name: view.sender });
  const form = { form: view, locale: page.locale };
  return (
    <Frame page={page} title={title}>
      <Outcome mark="gift" title={title} notes={[says("askAddress", { shop: page.shopName })]} />
      {Object.keys(view.problems).length > 0 && <Notice tone="bad">{t("checkFields")}</Notice>}
      <Panel className="grid grid-cols-1 gap-6">
        <GiftMessage label={says("message")} message={view.message} />
        <form method="post" action={action} noValidate className="grid grid-cols-1 gap-4">
          <FieldGroup title={t("whereTo")}>
            <TextField
              {...fieldProps(form, "name", t("name"), "required")}
              autoComplete="name"
              className="sm:col-span-2"
            />
            <CountryField {...form} groups={[view]} />
            <AddressFields {...form} />
          </FieldGroup>
          <Button type="submit" look="primary" className="mt-2">
            {t("sendAddress")}
          </Button>
          <p className="text-center text-sm text-muted">{t("addressPrivate")}</p>
        </form>
      </Panel>
    </Frame>
  );
}
