import { ChevronDown } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useState } from "react";
import { latestRequest } from "@/components/widgets/actions/ideas";
import type { GiftExtras } from "@/components/widgets/actions/orders";
import { Field, TextField } from "@/components/widgets/parts/field";
import { isComingDay, numberWithin, today } from "@/components/widgets/parts/numbers";
import { useWidget } from "@/components/widgets/state/hooks";
import type { MAX_MESSAGE_LENGTH } from "@/lib/contracts/order";

// Its type ties it to the contract, whose own file would bring zod along.
const MOST_MESSAGE_LENGTH: typeof MAX_MESSAGE_LENGTH = 500;

type Draft = Record<"message" | "deliverOn" | "quantity" | "deliveryEmail", string>;

interface GiftOptionsState {
  draft: Draft;
  faults: Partial<Record<keyof Draft, boolean>>;
  open: boolean;
  setOpen: (open: boolean) => void;
  change: (part: Partial<Draft>) => void;
  /** The values to order with, or undefined after showing what is wrong with them. */
  check: () => (GiftExtras & { quantity: number }) | undefined;
}

/** What is typed here stays in the frame until it is ordered: it is neither saved with the host nor told to the model. */
export function useGiftOptions(leastQuantity = 1): GiftOptionsState {
  const { neededBy = "", quantity = 1 } = latestRequest(useWidget().widget);
  const [draft, setDraft] = useState<Draft>({
    message: "",
    deliverOn: neededBy,
    quantity: String(Math.max(leastQuantity, quantity)),
    deliveryEmail: "",
  });
  const [checked, setChecked] = useState(false);
  const [open, setOpen] = useState(neededBy !== "" || quantity > 1);
  const deliveryEmail = draft.deliveryEmail.normalize("NFKC").replaceAll("。", ".").trim();
  const faults = {
    quantity: !Number.isInteger(numberWithin(draft.quantity, 1, Number.MAX_SAFE_INTEGER)),
    deliverOn: draft.deliverOn !== "" && !isComingDay(draft.deliverOn),
    deliveryEmail: deliveryEmail !== "" && !/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(deliveryEmail),
  };
  return {
    draft,
    faults: checked ? faults : {},
    open,
    setOpen,
    change: (part) => setDraft({ ...draft, ...part }),
    check() {
      setChecked(true);
      if (faults.quantity || faults.deliverOn) setOpen(true);
      if (Object.values(faults).includes(true)) return undefined;
      return {
        quantity: Number(draft.quantity),
        message: draft.message.trim() || undefined,
        deliverOn: draft.deliverOn || undefined,
        deliveryEmail: deliveryEmail || undefined,
      };
    },
  };
}

interface GiftOptionsProps {
  options: GiftOptionsState;
  digital?: boolean;
  withQuantity?: boolean;
}

export function GiftOptions({ options, digital, withQuantity }: GiftOptionsProps): ReactNode {
  const { widget, t } = useWidget();
  const { draft, faults, open, setOpen, change } = options;
  // Where ordering is left to the chat, these would be lost on the way.
  if (!widget.bridge.can("callTool")) return null;
  return (
    <div className="space-y-3">
      {digital && (
        <TextField
          type="email"
          autoComplete="off"
          label={t("deliveryEmail")}
          value={draft.deliveryEmail}
          error={faults.deliveryEmail && t("emailError")}
          onChange={(deliveryEmail) => change({ deliveryEmail })}
        />
      )}
      <button className="text-link" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t(withQuantity ? "giftOptions" : "giftOptionsForAll")}
        <ChevronDown aria-hidden className={`size-4 ${open ? "rotate-180" : ""}`} />
      </button>
      {open && (
        <div className="grid grid-cols-[3fr_2fr] gap-3">
          <Field label={t("giftMessage")} className="col-span-2">
            {({ id }) => (
              <textarea
                id={id}
                className="control h-auto py-2"
                rows={3}
                maxLength={MOST_MESSAGE_LENGTH}
                value={draft.message}
                onChange={(event) => change({ message: event.target.value })}
              />
            )}
          </Field>
          <TextField
            type="date"
            label={t("deliverOn")}
            min={today()}
            value={draft.deliverOn}
            error={faults.deliverOn && t("pastDayError")}
            onChange={(deliverOn) => change({ deliverOn })}
          />
          {withQuantity && (
            <TextField
              type="number"
              inputMode="numeric"
              min={1}
              label={t("quantity")}
              value={draft.quantity}
              error={faults.quantity && t("quantityError")}
              onChange={(quantity) => change({ quantity })}
            />
          )}
        </div>
      )}
    </div>
  );
}
