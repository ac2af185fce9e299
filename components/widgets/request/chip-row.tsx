import { X } from "@openai/apps-sdk-ui/components/Icon";
import type { ReactNode } from "react";
import { useWidget } from "@/components/widgets/state/hooks";
import type { Chip } from "./chips";

interface ChipRowProps {
  chips: Chip[];
  onRemove?: (chip: Chip) => void;
  onEdit?: (chip: Chip) => void;
  children?: ReactNode;
}

export function ChipRow({ chips, onRemove, onEdit, children }: ChipRowProps): ReactNode {
  const { t } = useWidget();
  if (chips.length === 0 && !children) return null;
  const words = "min-h-8 min-w-0 truncate rounded-full leading-8 first-letter:uppercase";
  return (
    <div role="group" aria-label={t("request")} className="flex flex-wrap gap-1.5 text-[0.8125rem]">
      {chips.map((chip, place) => (
        <span
          key={place}
          className={`flex max-w-full items-center rounded-full ps-3 ${onRemove ? "" : "pe-3"} ${chip.rulesOut ? "bg-red-400/12" : "bg-alpha/6"}`}
        >
          {onEdit ? (
            <button aria-label={`${t("edit")}: ${chip.label}`} className={words} onClick={() => onEdit(chip)}>
              {chip.label}
            </button>
          ) : (
            <span className={words}>{chip.label}</span>
          )}
          {onRemove && (
            <button
              aria-label={`${t("remove")}: ${chip.label}`}
              className="grid h-8 w-7 shrink-0 place-items-center rounded-full text-secondary hover:text-default"
              onClick={() => onRemove(chip)}
            >
              <X aria-hidden className="size-3.5" />
            </button>
          )}
        </span>
      ))}
      {children}
    </div>
  );
}
