import type { ComponentProps, ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { Choice, TextArea, TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { toMoney } from "@/lib/contracts/money";
import { orderDeskMessages } from "@/lib/i18n/messages";
import { allowedActions, type MerchantAction } from "@/lib/orders/merchant/actions";
import { unitsOf } from "@/lib/orders/order";
import { missingAddresses } from "@/lib/orders/parcels";
import type { OrderProps } from "./order-panels";

interface ChangeFormProps extends OrderProps, Partial<ComponentProps<typeof ActionForm>> {
  change: MerchantAction | "erase";
}

function ChangeForm({ order, visit, change, ...props }: ChangeFormProps): ReactNode {
  const submit = orderDeskMessages(visit.locale)(`do_${change}`);
  const values = { number: order.number, change, back: visit.here };
  return <ActionForm action="/admin/orders/change" submit={submit} values={values} {...props} />;
}

/** What moves the order on, if anything does. */
export function NextStep(props: OrderProps): ReactNode {
  const { order, visit } = props;
  const t = orderDeskMessages(visit.locale);
  const step = allowedActions(order).find((action) => action === "paid" || action === "fulfil");
  if (!step) return null;
  const missing = missingAddresses(order);
  const isUnpriced = order.shipping === null;
  return (
    <Panel title={t("nextStep")}>
      {allowedActions(order).includes("shipping") && <ShippingForm {...props} />}
      <ChangeForm {...props} change={step} look={isUnpriced ? "soft" : "primary"}>
        {step === "paid" && <p className="text-sm text-muted">{t(isUnpriced ? "paidUnpricedHint" : "paidHint")}</p>}
        {step === "fulfil" && unitsOf(order.lines, "physical") > 0 && <TrackingFields {...props} />}
        {step === "fulfil" && unitsOf(order.lines, "digital") > 0 && (
          <TextArea name="code" label={t("code")} hint={t("codeHint")} required />
        )}
        {step === "fulfil" && missing > 0 && <Choice name="force" label={t("fulfilAnyway", { count: missing })} />}
      </ChangeForm>
    </Panel>
  );
}

function ShippingForm(props: OrderProps): ReactNode {
  const { shipping, currency } = props.order;
  const t = orderDeskMessages(props.visit.locale);
  return (
    <div className="mb-5 border-b pb-5">
      <ChangeForm {...props} change="shipping" look={shipping === null ? "primary" : "soft"}>
        <TextField
          name="amount"
          inputMode="decimal"
          label={t("shippingAmount", { currency })}
          hint={t("shippingHint")}
          defaultValue={shipping === null ? "" : toMoney(shipping, currency).amount}
          required
        />
      </ChangeForm>
    </div>
  );
}

/** One for each parcel that has an address. */
function TrackingFields({ order: { addresses }, visit }: OrderProps): ReactNode {
  const t = orderDeskMessages(visit.locale);
  const labels = addresses.length > 1 ? addresses.map(({ name }) => `${t("tracking")}: ${name}`) : [t("tracking")];
  return labels.map((label, index) => (
    <TextField
      key={index}
      name="tracking"
      label={label}
      hint={index === 0 ? t("trackingHint") : undefined}
      maxLength={500}
    />
  ));
}

export function OtherActions(props: OrderProps): ReactNode {
  const { order, visit } = props;
  const endings = allowedActions(order).filter((action) => action === "cancel" || action === "refunded");
  const canErase = !order.erasedAt && order.buyerEmail && !endings.includes("cancel");
  return (
    <div className="flex flex-wrap gap-2">
      {[...endings, ...(canErase ? (["erase"] as const) : [])].map((change) => (
        <ChangeForm
          key={change}
          {...props}
          change={change}
          look="danger"
          small
          confirm={orderDeskMessages(visit.locale)(`confirm_${change}`)}
        />
      ))}
    </div>
  );
}
