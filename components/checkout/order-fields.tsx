import type { ReactNode } from "react";
import { Choice, TextArea, TextField } from "@/components/ui/field";
import type { OrderFormView } from "@/lib/contracts/order-page";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";
import { AddressFields, CountryField, FieldGroup, fieldProps, type FormProps, TextFields } from "./form-fields";
import { PickFields } from "./pick-fields";
import { TimeZoneField } from "./time-zone-field";

interface Props {
  form: OrderFormView;
  locale: string;
}

export function OrderFields(props: Props): ReactNode {
  const [t, order] = [checkoutMessages(props.locale), orderMessages(props.locale)];
  const { earliest, latest } = props.form.days;
  const { checkout, lines } = props.form.order;
  const isUnchecked = props.form.offers?.some(({ arrivesBy }) => !arrivesBy);
  const { maxLength, ...deliverOn } = fieldProps(props, "deliverOn", order(isUnchecked ? "requestedDay" : "deliverOn"));
  return (
    <div className="grid grid-cols-1 gap-8">
      {props.form.texts.length > 0 && (
        <FieldGroup title={t("personalise")}>
          <TextFields {...props} texts={props.form.texts} />
        </FieldGroup>
      )}
      <FieldGroup title={t("aboutYou")}>
        <BuyerFields {...props} />
      </FieldGroup>
      <PickFields {...props} />
      <DeliveryFields {...props} />
      <FieldGroup title={t("makeItAGift")}>
        <TextArea {...fieldProps(props, "message", order("message"))} dir="auto" className="sm:col-span-2" />
        <TextField {...deliverOn} type="date" min={earliest} max={latest} hint={t("deliverOnHint")} />
        <TimeZoneField />
      </FieldGroup>
      <CompanyFields {...props} isLikely={checkout === "invoice" || lines.some(({ quantity }) => quantity > 2)} />
    </div>
  );
}

/** Ticking the box swaps the address for the recipient's e-mail address, by CSS alone. */
function DeliveryFields(props: Props): ReactNode {
  const { offers, order, typed } = props.form;
  const t = checkoutMessages(props.locale);
  const counts = offers?.[0]?.prices.map(({ parcels }) => parcels) ?? [];
  const isMailed = order.lines.some(({ delivery }) => delivery === "digital");
  const askLabel = (
    <>
      {t("askRecipient", { count: counts[0] ?? 1 })}
      <span className="block text-sm text-muted">{t("askRecipientHint")}</span>
    </>
  );
  return (
    <FieldGroup title={t("whereTo")}>
      {offers && (
        <>
          <CountryField
            {...props}
            groups={offers.map(({ countries, prices }) => ({ countries, shipping: prices.at(-1)?.shipping }))}
          />
          <div className="rounded-box bg-sunken p-3 sm:col-span-2">
            <Choice name="askRecipient" value="yes" defaultChecked={Boolean(typed.askRecipient)} label={askLabel} />
            {counts.length > 1 && <ParcelChoice {...props} counts={counts} />}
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
      <div
        className={`sm:col-span-2 ${isMailed ? "" : "hidden group-has-[[name=askRecipient]:checked]:block group-has-[[data-picks]:checked]:block"}`}
      >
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

function ParcelChoice({ form, locale, counts }: Props & { counts: number[] }): ReactNode {
  const t = checkoutMessages(locale);
  const chosen = counts.find((count) => String(count) === form.typed.parcels) ?? counts[0];
  return (
    <fieldset className="ms-6.5 mt-3 hidden gap-2 group-has-[[name=askRecipient]:checked]:grid">
      <legend className="mb-2 text-sm font-medium">{t("howManyParcels")}</legend>
      {counts.map((count, index) => (
        <Choice
          key={count}
          type="radio"
          name="parcels"
          value={count}
          defaultChecked={count === chosen}
          label={t(count === 1 ? "oneParcel" : index === 0 ? "giftEach" : "setEach", { count })}
        />
      ))}
    </fieldset>
  );
}

export function BuyerFields(props: FormProps): ReactNode {
  const t = checkoutMessages(props.locale);
  return (
    <>
      <TextField {...fieldProps(props, "name", t("name"), "required")} autoComplete="name" />
      <TextField
        {...fieldProps(props, "email", t("email"), "required")}
        type="email"
        autoComplete="email"
        hint={t("emailHint")}
      />
    </>
  );
}

export function CompanyFields({ isLikely, ...props }: FormProps & { isLikely?: boolean }): ReactNode {
  const { company, companyReference, billingAddress } = props.form.typed;
  const [t, page] = [orderMessages(props.locale), checkoutMessages(props.locale)];
  return (
    <details open={isLikely || Boolean(company || companyReference || billingAddress)} className="border-t pt-4">
      <summary className="font-medium">{page("forCompany")}</summary>
      <div className="mt-4 grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField {...fieldProps(props, "company", t("company"))} autoComplete="organization" />
        <TextField {...fieldProps(props, "companyReference", t("companyReference"))} autoComplete="off" />
        <TextArea
          {...fieldProps(props, "billingAddress", t("billingAddress"))}
          hint={page("billingAddressHint")}
          autoComplete="off"
          className="sm:col-span-2"
        />
      </div>
    </details>
  );
}
