import type { ComponentProps, ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { Disclosure } from "@/components/admin/disclosure";
import { Options } from "@/components/admin/options";
import { CountryField, TextFields } from "@/components/checkout/form-fields";
import { Choice, SelectField, TextArea, TextField } from "@/components/ui/field";
import { FIELD_LENGTHS, type FieldName, type TypedForm } from "@/lib/contracts/order-page";
import { formatOptions } from "@/lib/i18n/format";
import { checkoutMessages, orderDeskMessages, orderMessages, shellMessages } from "@/lib/i18n/messages";
import { readCorrection } from "@/lib/orders/correct-order";
import type { Parcel } from "@/lib/orders/order";
import { addressAsTyped } from "@/lib/orders/parcel-address";
import { optionsFor } from "@/lib/orders/recipient-choice";
import { COUNTRIES } from "@/lib/shop/countries";
import type { OrderProps } from "./order-props";

function CorrectForm({
  order,
  visit,
  values,
  ...props
}: OrderProps & Partial<ComponentProps<typeof ActionForm>>): ReactNode {
  const submit = shellMessages(visit.locale)("save");
  return (
    <ActionForm
      action="/admin/orders/correct"
      submit={submit}
      look="soft"
      values={{ number: order.number, back: visit.here, ...values }}
      {...props}
    />
  );
}

function fieldsOf(
  typed: TypedForm,
): (name: FieldName, label: string) => { name: string; label: string; defaultValue?: string; maxLength: number } {
  return (name, label) => ({ name, label, defaultValue: typed[name], maxLength: FIELD_LENGTHS[name] });
}

export async function CorrectDetails(props: OrderProps): Promise<ReactNode> {
  const {
    order,
    visit: { shop, storefront, locale },
  } = props;
  const [t, says] = [orderDeskMessages(locale), orderMessages(locale)];
  const { view } = await readCorrection({ tx: shop.db, storefront, order, actor: "merchant" }, {});
  const field = fieldsOf(view.typed);
  const digital = order.status === "fulfilled" && order.parcels.find(({ delivery }) => delivery === "digital");
  return (
    <div className="mt-4 grid gap-1 border-t pt-3">
      <Disclosure label={t("changeDetails")}>
        <CorrectForm {...props}>
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            <TextField {...field("name", t("buyer"))} />
            <TextField {...field("email", t("buyerEmail"))} inputMode="email" />
            <TextField {...field("company", says("company"))} />
            <TextField {...field("companyReference", t("reference"))} />
            <TextArea {...field("billingAddress", says("billingAddress"))} className="sm:col-span-2" />
            <TextArea {...field("message", says("message"))} className="sm:col-span-2" />
            <TextField
              name="deliverOn"
              label={says(view.isDayChecked ? "deliverOn" : "requestedDay")}
              defaultValue={view.typed.deliverOn}
              type="date"
            />
            {view.takesDeliveryEmail && <TextField {...field("deliveryEmail", t("deliveryEmail"))} inputMode="email" />}
            <TextFields form={{ typed: view.typed, problems: {} }} locale={locale} texts={view.texts} />
          </div>
        </CorrectForm>
      </Disclosure>
      {digital && (
        <Disclosure label={t("changeCode")}>
          <CorrectForm {...props}>
            <TextArea name="code" label={t("code")} hint={t("changeCodeHint")} defaultValue={digital.code ?? ""} />
            <Choice name="force" label={t("codesAnyway")} />
          </CorrectForm>
        </Disclosure>
      )}
    </div>
  );
}

export async function CorrectParcel({ parcel, ...props }: OrderProps & { parcel: Parcel }): Promise<ReactNode> {
  const {
    order,
    visit: { shop, locale },
  } = props;
  const [t, form] = [orderDeskMessages(locale), checkoutMessages(locale)];
  const values = { parcel: String(parcel.position + 1) };
  const typed = addressAsTyped(order, parcel);
  const field = fieldsOf(typed);
  const open = order.status === "paid" && parcel.lines.find(({ isOpen }) => isOpen);
  const [option] = open
    ? await optionsFor(shop, order, parcel, open.line, { giftIds: [open.giftId], isAllowed: () => true })
    : [];
  return (
    <>
      <CorrectForm {...props} values={values}>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField {...field("recipientName", form("recipientName"))} className="sm:col-span-2" />
          {(["line1", "line2", "city", "region", "postalCode"] as const).map((name) => (
            <TextField key={name} {...field(name, form(name))} className={name === "line1" ? "sm:col-span-2" : ""} />
          ))}
          <CountryField form={{ typed, problems: {} }} locale={locale} groups={[{ countries: [...COUNTRIES] }]} />
        </div>
      </CorrectForm>
      {option && (
        <CorrectForm {...props} values={values}>
          <SelectField name="variant" label={t("chooseForThem")} required>
            <Options
              blank=""
              of={option.variants.map(({ id, options }) => ({ value: id, label: formatOptions(options) || id }))}
            />
          </SelectField>
        </CorrectForm>
      )}
      {order.status !== "awaiting_payment" && (parcel.address ?? parcel.tracking) && (
        <CorrectForm {...props} values={values}>
          <TextField
            name="tracking"
            label={t("tracking")}
            hint={t("parcelTrackingHint")}
            defaultValue={parcel.tracking ?? ""}
            maxLength={500}
          />
        </CorrectForm>
      )}
      {parcel.address && (
        <CorrectForm
          {...props}
          values={{ ...values, removeAddress: "yes" }}
          submit={t("removeAddress")}
          confirm={t("confirm_removeAddress")}
          look="danger"
          small
        />
      )}
    </>
  );
}
