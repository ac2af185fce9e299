import type { ComponentProps, ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { Choice, TextArea, TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { toMoney } from "@/lib/contracts/money";
import { orderDeskMessages } from "@/lib/i18n/messages";
import { allowedActions, type MerchantAction } from "@/lib/orders/merchant/actions";
import { unitsOf } from "@/lib/orders/order";
import { missingAddresses } from "@/lib/orders/parcels";
import type { OrderProps } from "./order-props";

interface ChangeFormProps extends OrderProps, Partial<ComponentProps<typeof ActionForm>> {
  change: MerchantAction | "erase" | "reinstate";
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
  const actions = allowedActions(order);
  const isUnpriced = order.shipping === null;
  if (order.attention === "refund_due") {
    return (
      <Panel title={t("nextStep")}>
        <ChangeForm {...props} change="refunded" confirm={t("confirm_refunded")}>
          <p className="text-sm text-muted">{t("refundHint")}</p>
        </ChangeForm>
        {actions.includes("fulfil") && (
          <div className="mt-5 border-t pt-5">
            <FulfilForm {...props} />
          </div>
        )}
      </Panel>
    );
  }
  if (actions.includes("fulfil"))
    return (
      <Panel title={t("nextStep")}>
        <FulfilForm {...props} />
      </Panel>
    );
  if (order.status !== "awaiting_payment") return null;
  return (
    <Panel title={t("nextStep")}>
      {actions.includes("shipping") && <ShippingForm {...props} />}
      <ChangeForm {...props} change="paid" look={isUnpriced ? "soft" : "primary"}>
        <p className="text-sm text-muted">{t(isUnpriced ? "paidUnpricedHint" : "paidHint")}</p>
      </ChangeForm>
    </Panel>
  );
}

function FulfilForm(props: OrderProps): ReactNode {
  const { order, visit } = props;
  const t = orderDeskMessages(visit.locale);
  const [missing, codes] = [missingAddresses(order), unitsOf(order.lines, "digital")];
  return (
    <ChangeForm {...props} change="fulfil" look={missing > 0 ? "soft" : "primary"}>
      {missing > 0 && <p className="text-sm text-muted">{t("shipSomeHint")}</p>}
      {order.addresses.length > 0 && <TrackingFields {...props} />}
      {codes > 0 && <TextArea name="code" label={t("code")} hint={t("codeHint", { count: codes })} required />}
      {missing > 0 && <Choice name="force" label={t("fulfilAnyway", { count: missing })} />}
      {missing === 0 && codes > 0 && <Choice name="force" label={t("codesAnyway")} />}
    </ChangeForm>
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
function TrackingFields({ order, visit }: OrderProps): ReactNode {
  const t = orderDeskMessages(visit.locale);
  const parcels = order.parcels.filter(({ address }) => address);
  return parcels.map(({ position, address, tracking }, index) => (
    <TextField
      key={position}
      name="tracking"
      label={parcels.length > 1 ? `${t("tracking")}: ${address?.name}` : t("tracking")}
      hint={index === 0 ? t("trackingHint") : undefined}
      defaultValue={tracking ?? ""}
      maxLength={500}
    />
  ));
}

/** What is seldom right, and so is asked about first. */
export function OtherActions(props: OrderProps): ReactNode {
  const { order, visit } = props;
  const actions = allowedActions(order);
  const owesRefund = order.attention === "refund_due";
  const offered = {
    paid: actions.includes("paid") && order.status !== "awaiting_payment" && !owesRefund,
    reinstate: actions.includes("paid") && owesRefund,
    cancel: actions.includes("cancel"),
    refunded: actions.includes("refunded") && !owesRefund,
    erase: !order.erasedAt && order.buyerEmail && !actions.includes("cancel") && !owesRefund,
  };
  return (
    <div className="flex flex-wrap gap-2">
      {(Object.keys(offered) as (keyof typeof offered)[])
        .filter((change) => offered[change])
        .map((change) => (
          <ChangeForm
            key={change}
            {...props}
            change={change}
            look={change === "paid" ? "soft" : "danger"}
            small
            confirm={orderDeskMessages(visit.locale)(`confirm_${change}`)}
          />
        ))}
    </div>
  );
}
