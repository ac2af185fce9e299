import type { ReactNode } from "react";
import { Choice, TextArea, TextField } from "@/components/ui/field";
import type { OrderFormView } from "@/lib/contracts/order-page";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";
import { AddressFields, CountryField, FieldGroup, fieldProps } from "./form-fields";

interface Props {
  form: OrderFormView;
  locale: string;
}

export function OrderFields(props: Props): ReactNode {
  const [t, order] = [checkoutMessages(props.locale), orderMessages(props.locale)];
  const { earliest, latest } = props.form.days;
  const { maxLength, ...deliverOn } = fieldProps(props, "deliverOn", order("deliverOn"));
  return (
    <div className="grid grid-cols-1 gap-8">
      <FieldGroup title={t("aboutYou")}>
        <TextField {...fieldProps(props, "name", t("name"), "required")} autoComplete="name" />
        <TextField
          {...fieldProps(props, "email", t("email"), "required")}
          type="email"
          autoComplete="email"
          hint={t("emailHint")}
        />
      </FieldGroup>
      <DeliveryFields {...props} />
      <FieldGroup title={t("makeItAGift")}>
        <TextArea {...fieldProps(props, "message", order("message"))} dir="auto" className="sm:col-span-2" />
        <TextField {...deliverOn} type="date" min={earliest} max={latest} hint={t("deliverOnHint")} />
      </FieldGroup>
      <CompanyFields {...props} />
    </div>
  );
}

/** Ticking the box swaps the address for the recipient's e-mail address, by CSS alone. */
function DeliveryFields(props: Props): ReactNode {
  const { offers, order, typed } = props.form;
  const t = checkoutMessages(props.locale);
  const parcels = order.lines.reduce((sum, line) => sum + (line.delivery === "physical" ? line.quantity : 0), 0);
  const isMailed = order.lines.some(({ delivery }) => delivery === "digital");
  const askLabel = (
    <>
      {t("askRecipient", { count: parcels })}
      <span className="block text-sm text-muted">{t("askRecipientHint")}</span>
    </>
  );
  return (
    <FieldGroup title={t("whereTo")}>
      {offers && (
        <>
          <CountryField {...props} groups={offers} />
          <div className="rounded-box bg-sunken p-3 sm:col-span-2">
            <Choice name="askRecipient" value="yes" defaultChecked={Boolean(typed.askRecipient)} label={askLabel} />
          </div>
          <div className="contents group-has-[[name=askRecipient]:checked]:hidden">
            <TextField
              {...fieldProps(props, "recipientName", t("recipientName"))}
              autoComplete="off"
              hint={t("recipientNameHint")}
              className="sm:col-span-2"
            />
            <AddressFields {...props} />
          </div>
        </>
      )}
      <div className={`sm:col-span-2 ${isMailed ? "" : "hidden group-has-[[name=askRecipient]:checked]:block"}`}>
        <TextField
          {...fieldProps(props, "deliveryEmail", t("deliveryEmail"))}
          type="email"
          autoComplete="off"
          hint={t(isMailed ? "deliveryEmailHint" : "linkEmailHint")}
        />
      </div>
    </FieldGroup>
  );
}

function CompanyFields(props: Props): ReactNode {
  const { typed, order } = props.form;
  const t = orderMessages(props.locale);
  const isLikely = Boolean(typed.company || typed.companyReference) || order.lines.some(({ quantity }) => quantity > 2);
  return (
    <details open={isLikely} className="border-t pt-4">
      <summary className="font-medium">{checkoutMessages(props.locale)("forCompany")}</summary>
      <div className="mt-4 grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField {...fieldProps(props, "company", t("company"))} autoComplete="organization" />
        <TextField {...fieldProps(props, "companyReference", t("companyReference"))} autoComplete="off" />
      </div>
    </details>
  );
}
