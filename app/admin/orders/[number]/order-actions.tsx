import type { ComponentProps, ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { Choice, TextArea, TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { orderDeskMessages } from "@/lib/i18n/messages";
import { allowedActions, type MerchantAction } from "@/lib/orders/merchant/actions";
import { missingAddresses, unitsOf } from "@/lib/orders/order";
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
  return (
    <Panel title={t("nextStep")}>
      <ChangeForm {...props} change={step}>
        {step === "paid" && <p className="text-sm text-muted">{t("paidHint")}</p>}
        {step === "fulfil" && unitsOf(order.lines, "physical") > 0 && (
          <TextField name="tracking" label={t("tracking")} hint={t("trackingHint")} maxLength={500} />
        )}
        {step === "fulfil" && unitsOf(order.lines, "digital") > 0 && (
          <TextArea name="code" label={t("code")} hint={t("codeHint")} required />
        )}
        {step === "fulfil" && missing > 0 && <Choice name="force" label={t("fulfilAnyway", { count: missing })} />}
      </ChangeForm>
    </Panel>
  );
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
