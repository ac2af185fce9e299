import { type ReactNode, useState } from "react";
import type { Variant } from "@/components/bridge/results";
import { changeView } from "@/components/widgets/actions/navigation";
import { Pills } from "@/components/widgets/parts/pills";
import { useWidget } from "@/components/widgets/state/hooks";
import { type OptionGroup, optionGroups } from "./variants";

export function VariantPicker({ variants, current }: { variants: Variant[]; current?: Variant }): ReactNode {
  const { widget, t } = useWidget();
  const [picked, setPicked] = useState<Record<string, string>>({});
  const groups = optionGroups(variants, current, picked);

  function choose(group: OptionGroup, value: string): void {
    // Choosing a colour does not choose a size.
    if (groups.some((other) => other !== group && other.chosen === undefined)) {
      return setPicked({ ...picked, [group.name]: value });
    }
    const variantId = group.choices.find((choice) => choice.value === value)?.variant.id;
    changeView(widget, "detail", () => ({ variantId }));
  }

  return groups.map((group) => (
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
}
