import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { Thumbnail } from "@/components/ui/thumbnail";
import type { GiftChoice } from "@/lib/contracts/order-page";
import { checkoutMessages } from "@/lib/i18n/messages";
import { describeProblem } from "@/lib/i18n/order-notes";
import type { FormProps } from "./form-fields";

/** A card for each gift. The chosen one shows its sizes or colours, by CSS alone. */
export function GiftChoices({ choice, ...props }: FormProps & { choice: GiftChoice }): ReactNode {
  const t = checkoutMessages(props.locale);
  const { line, gifts, quantity } = choice;
  const isSwap = gifts.length > 1;
  const chosen = gifts.find(({ id }) => id === props.form.typed[`gift.${line}`]) ?? gifts[0];
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-3 text-lg font-semibold">{t(isSwap ? "keepOrSwap" : "makeItYours")}</legend>
      {gifts.map((gift, index) => (
        <div
          key={gift.id}
          className={`group/gift rounded-box border ${isSwap ? "has-[input:checked]:border-accent has-[input:checked]:bg-accent-soft" : ""}`}
        >
          <label className="flex cursor-pointer items-center gap-3 p-3">
            <Thumbnail src={gift.image} className="size-16 sm:size-20" />
            <span className="min-w-0 flex-1 wrap-anywhere">
              {isSwap && index === 0 && (
                <span className="block text-xs font-medium text-accent">{t("chosenForYou")}</span>
              )}
              <span className="line-clamp-2 leading-snug font-medium">
                {quantity > 1 ? `${quantity} × ${gift.title}` : gift.title}
              </span>
              <span className="line-clamp-2 text-sm text-muted">
                {gift.variants.length === 1 && gift.variants[0]?.label ? gift.variants[0].label : gift.about}
              </span>
            </span>
            <input
              type="radio"
              name={`gift.${line}`}
              value={gift.id}
              defaultChecked={gift === chosen}
              className={isSwap ? "size-5 shrink-0" : "hidden"}
            />
          </label>
          <VariantField {...props} line={line} gift={gift} />
        </div>
      ))}
    </fieldset>
  );
}

function VariantField({
  form,
  locale,
  line,
  gift,
}: FormProps & { line: number; gift: GiftChoice["gifts"][number] }): ReactNode {
  const t = checkoutMessages(locale);
  const name = `variant.${line}.${gift.id}` as const;
  const problem = form.problems[name];
  if (gift.variants.length === 1) return <input type="hidden" name={name} value={gift.variants[0]?.id} />;
  return (
    <div className="hidden px-3 pb-3 group-has-[input:checked]/gift:block">
      <SelectField
        name={name}
        label={t("variant")}
        defaultValue={form.typed[name] ?? ""}
        autoFocus={Boolean(problem)}
        error={problem && describeProblem(problem, locale)}
      >
        <option value="">{t("chooseOne")}</option>
        {gift.variants.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
