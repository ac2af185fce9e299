import { Heart, HeartFilled } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useRef, useState } from "react";
import type { Variant } from "@/components/bridge/results";
import { createOrder } from "@/components/widgets/actions/orders";
import { openShortlist, savedEntries, saveGift } from "@/components/widgets/actions/session";
import { GiftOptions, useGiftOptions } from "@/components/widgets/order/gift-options";
import { Action } from "@/components/widgets/parts/action";
import { TextField } from "@/components/widgets/parts/field";
import { useWidget } from "@/components/widgets/state/hooks";
import type { DetailView } from "@/components/widgets/state/views";
import { formatList } from "@/lib/i18n/format";
import { usePersonalTexts } from "./personal-texts";
import { VariantPicker } from "./variant-picker";

const MOST_NAME_LENGTH = 60;

interface PurchaseProps {
  view: DetailView;
  variant?: Variant;
}

/** Choosing a variant, then ordering it or saving it for someone. */
export function Purchase({ view, variant }: PurchaseProps): ReactNode {
  const { widget, state, layout, t } = useWidget();
  const { gift } = view.detail;
  // Elsewhere it is the shop's own page, or the chat, that asks for the text.
  const ordersHere = widget.bridge.can("callTool") && view.detail.checkout !== "shop";
  const options = useGiftOptions(gift.minQuantity);
  const texts = usePersonalTexts(ordersHere ? gift.personalisation : []);
  const choices = useRef<HTMLDivElement>(null);
  const saveButton = useRef<HTMLButtonElement>(null);
  const [choiceNeeded, setChoiceNeeded] = useState(false);
  const [saving, setSaving] = useState(view.for !== undefined);
  const inStock = gift.variants.some(({ available }) => available);
  const mayLeaveOpen =
    ordersHere && gift.delivery === "physical" && gift.variants.filter(({ available }) => available).length > 1;
  const limits = (["minQuantity", "maxQuantity"] as const).flatMap((limit) =>
    gift[limit] ? t(limit, { count: gift[limit] }) : [],
  );
  const saved = savedEntries(widget, gift.id);

  function toggleSaving(): void {
    // A chat that is asked to save it will ask who it is for.
    if (widget.bridge.can("callTool")) setSaving(!saving);
    else saveGift(widget, { giftId: gift.id, variantId: variant?.id });
  }

  function onSaved(): void {
    setSaving(false);
    saveButton.current?.focus({ preventScroll: true });
  }

  function order(recipientPicks?: "variant"): void {
    const lacksVariant = !variant && !recipientPicks;
    const [checked, written] = [options.check(), texts.check()];
    setChoiceNeeded(lacksVariant);
    if (lacksVariant)
      return choices.current?.querySelector<HTMLElement>("fieldset:not(:has(:checked)) input:enabled")?.focus();
    if (!checked || !written) return;
    const { quantity, ...extras } = checked;
    const variantId = recipientPicks ? undefined : variant?.id;
    const personalisation = written.length > 0 ? written : undefined;
    createOrder(widget, [{ giftId: gift.id, variantId, quantity, personalisation }], { ...extras, recipientPicks });
  }

  return (
    <>
      <div ref={choices} className="space-y-3 empty:hidden">
        <VariantPicker gift={view.detail.gift} current={variant} onCard={view.card?.variantId} />
        {choiceNeeded && !variant && (
          <p role="alert" className="error-text">
            {t("chooseOption")}
          </p>
        )}
        {inStock && texts.fields}
      </div>
      {/* A card in the chat holds no more of a form than it must. The order page asks for these too, and the chat can pass them on. */}
      {inStock && layout !== "inline" && (
        <GiftOptions options={options} digital={gift.delivery === "digital"} withQuantity />
      )}
      {limits.length > 0 && <p className="text-secondary">{limits.join(" · ")}</p>}
      <div className="flex flex-wrap gap-2 *:flex-1">
        <Action primary size="xl" disabled={!inStock} loading={state.busy.includes("order")} onClick={() => order()}>
          {t(inStock ? "order" : "soldOut")}
        </Action>
        <Action ref={saveButton} size="xl" aria-expanded={saving} onClick={toggleSaving}>
          {saved.length > 0 ? <HeartFilled className="text-red-400" /> : <Heart />}
          {t("save")}
        </Action>
      </div>
      {mayLeaveOpen && (
        <button className="text-link self-start text-start" onClick={() => order("variant")}>
          {t("leaveOpen")}
        </button>
      )}
      {saving && <SaveFor view={view} variant={variant} onSaved={onSaved} />}
      {saved.length > 0 && <SavedNote names={saved.flatMap((item) => item.for ?? [])} />}
    </>
  );
}

function SaveFor({ view, variant, onSaved }: PurchaseProps & { onSaved: () => void }): ReactNode {
  const { widget, state, t } = useWidget();
  const [name, setName] = useState(view.for ?? "");
  const giftId = view.detail.gift.id;
  const save = (): void => saveGift(widget, { giftId, variantId: variant?.id, for: name.trim() || undefined }, onSaved);
  return (
    <div className="flex flex-wrap items-end gap-2">
      <TextField
        className="flex-[99_1_10rem]"
        label={t("savedForLabel")}
        placeholder={t("savedForExample")}
        maxLength={MOST_NAME_LENGTH}
        autoFocus={view.for === undefined}
        value={name}
        onChange={setName}
        onEnter={save}
      />
      <Action
        primary
        variant="outline"
        size="xl"
        className="grow"
        loading={state.busy.includes(`save ${giftId}`)}
        onClick={save}
      >
        {t("addToShortlist")}
      </Action>
    </div>
  );
}

function SavedNote({ names }: { names: string[] }): ReactNode {
  const { widget, t, locale } = useWidget();
  return (
    <p role="status" className="flex flex-wrap items-center justify-between gap-x-4 text-secondary">
      {names.length > 0 ? t("savedFor", { names: formatList(names, locale) }) : t("saved")}
      <button className="text-link text-default" onClick={() => openShortlist(widget)}>
        {t("viewShortlist")}
      </button>
    </p>
  );
}
