import type { ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { TextArea, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { CorrectionView, PageContext } from "@/lib/contracts/order-page";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";
import { AddressFields, CountryField, FieldGroup, fieldProps, TextFields } from "./form-fields";
import { Frame } from "./frame";
import { BuyerFields, CompanyFields } from "./order-fields";

interface Props {
  view: CorrectionView;
  page: PageContext;
  /** The order page's. */
  path: string;
  buyerKey: string;
  /** What it holds was sent from a second tab, after the order was placed. */
  cameLate: boolean;
}

/** A parcel that was asked for by its number has the form to itself. */
export function CorrectionForm({ view, page, path, buyerKey, cameLate }: Props): ReactNode {
  const t = checkoutMessages(page.locale);
  const form = { form: view, locale: page.locale };
  const { parcel } = view;
  const isParcelOnly = parcel !== null && Boolean(view.typed.parcel);
  const address = parcel && (
    <FieldGroup title={t("whereTo")}>
      {isParcelOnly && <input type="hidden" name="parcel" value={parcel.number} />}
      {isParcelOnly && (
        <p className="-mt-2 text-sm whitespace-pre-line text-muted sm:col-span-2">{parcel.contents.join("\n")}</p>
      )}
      <TextField
        {...fieldProps(form, "recipientName", t("recipientName"), isParcelOnly ? "required" : undefined)}
        hint={isParcelOnly ? undefined : t("recipientNameHint")}
        autoComplete="off"
        className="sm:col-span-2"
      />
      <CountryField {...form} groups={[parcel]} />
      <AddressFields {...form} />
    </FieldGroup>
  );
  return (
    <Frame page={page} title={t("checkDetails")}>
      <h1 className="text-2xl font-semibold tracking-tight">{t("checkDetails")}</h1>
      {cameLate && <Notice tone="warn">{t("placedAlready")}</Notice>}
      {Object.keys(view.problems).length > 0 && <Notice tone="bad">{t("checkFields")}</Notice>}
      <Panel>
        <form method="post" action={`${path}/correct`} noValidate className="grid grid-cols-1 gap-8">
          <input type="hidden" name="key" value={buyerKey} />
          {address}
          {!isParcelOnly && <DetailFields {...form} />}
          <div className="flex flex-col gap-3 sm:flex-row">
            <Button type="submit" look="primary">
              {t("saveChanges")}
            </Button>
            <LinkButton href={`${path}?key=${buyerKey}`}>{t("backToOrder")}</LinkButton>
          </div>
        </form>
      </Panel>
    </Frame>
  );
}

function DetailFields(props: { form: CorrectionView; locale: string }): ReactNode {
  const [t, order] = [checkoutMessages(props.locale), orderMessages(props.locale)];
  const { texts, days, isDayChecked, takesDeliveryEmail } = props.form;
  const { maxLength, ...deliverOn } = fieldProps(
    props,
    "deliverOn",
    order(isDayChecked ? "deliverOn" : "requestedDay"),
  );
  return (
    <>
      {texts.length > 0 && (
        <FieldGroup title={t("personalise")}>
          <TextFields {...props} texts={texts} />
        </FieldGroup>
      )}
      <FieldGroup title={t("aboutYou")}>
        <BuyerFields {...props} />
      </FieldGroup>
      <FieldGroup title={t("makeItAGift")}>
        <TextArea {...fieldProps(props, "message", order("message"))} dir="auto" className="sm:col-span-2" />
        <TextField {...deliverOn} type="date" max={days.latest} hint={t("deliverOnHint")} />
        {takesDeliveryEmail && (
          <TextField {...fieldProps(props, "deliveryEmail", t("deliveryEmail"))} type="email" autoComplete="off" />
        )}
      </FieldGroup>
      <CompanyFields {...props} />
    </>
  );
}
