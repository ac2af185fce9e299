import { type ReactNode, useState } from "react";
import type { Gift, Variant } from "@/components/bridge/results";
import { loadVariants } from "@/components/widgets/actions/gifts";
import { changeView } from "@/components/widgets/actions/navigation";
import { runTask } from "@/components/widgets/actions/tasks";
import { Pills } from "@/components/widgets/parts/pills";
import { useWidget } from "@/components/widgets/state/hooks";
import { openSizes, type OptionGroup, optionGroups } from "./variants";

const MOST_SURE = 50;

interface VariantPickerProps {
  gift: Gift;
  current?: Variant;
  /** The id of the variant that the card showed. All but its size starts chosen. */
  onCard?: string;
}

export function VariantPicker({ gift, current, onCard }: VariantPickerProps): ReactNode {
  const { widget, t } = useWidget();
  const [picked, setPicked] = useState(() => {
    const shown = gift.variants.find(({ id }) => id === onCard);
    const sizes = shown ? openSizes(gift.sizeOptions, shown) : [];
    return Object.fromEntries(Object.entries(shown?.options ?? {}).filter(([name]) => !sizes.includes(name)));
  });
  const groups = optionGroups(gift.variants, current, picked);

  function choose(group: OptionGroup, value: string): void {
    if (!gift.moreVariants || !group.name) return settle(group, value, groups);
    const wanted = { ...(current?.options ?? picked), [group.name]: value };
    runTask(widget, "variants", async () =>
      settle(group, value, optionGroups(await loadVariants(widget, gift.id, wanted), undefined, wanted)),
    );
  }

  function settle({ name }: OptionGroup, value: string, among: OptionGroup[]): void {
    // Choosing a colour does not choose a size.
    if (among.some((other) => other.name !== name && other.chosen === undefined)) {
      return setPicked({ ...picked, [name]: value });
    }
    const choices = among.find((group) => group.name === name)?.choices;
    const variantId = choices?.find((choice) => choice.value === value)?.variant.id;
    changeView(widget, "detail", ({ detail }) => (detail.gift.id === gift.id ? { variantId } : {}));
  }

  const pickers = groups.map((group) => (
    <Pills
      key={group.name}
      legend={group.name || t("option")}
      chosen={group.chosen}
      pills={group.choices.map(({ value, variant, soldOut }) => ({
        value,
        label: value,
        struck: soldOut ? t("soldOut") : undefined,
        disabled: !variant.available,
      }))}
      onChoose={(value) => choose(group, value)}
    />
  ));
  // So many values of one option that the list cannot hold one of each.
  const isCut = Boolean(gift.moreVariants) && groups.some(({ choices }) => choices.length > MOST_SURE);
  return [
    ...pickers,
    isCut && (
      <p key="" className="text-sm text-secondary">
        {t("moreChoices")}
      </p>
    ),
  ];
}
