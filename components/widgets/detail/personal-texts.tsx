import { type ReactNode, useState } from "react";
import type { Gift } from "@/components/bridge/results";
import { TextField } from "@/components/widgets/parts/field";
import { useWidget } from "@/components/widgets/state/hooks";
import { characterCount, LONGEST_PERSONAL_TEXT, type PersonalText } from "@/lib/contracts/personalisation";

interface PersonalTexts {
  fields: ReactNode;
  /** The texts to order with, or undefined after showing what is wrong with them. */
  check(): PersonalText[] | undefined;
}

/** The text of a gift that is made to order. It stays in the frame until it is ordered. */
export function usePersonalTexts(asked: Gift["personalisation"]): PersonalTexts {
  const { t } = useWidget();
  const [typed, setTyped] = useState<string[]>([]);
  const [checked, setChecked] = useState(false);
  const texts = asked.map(({ label, required, maxLength }, index) => {
    const [text, most] = [typed[index]?.trim() ?? "", maxLength ?? LONGEST_PERSONAL_TEXT];
    const notes = [!required && t("optional"), maxLength && t("mostCharacters", { count: maxLength })].filter(Boolean);
    const caption = notes.length > 0 ? `${label} (${notes.join(", ")})` : label;
    return { label, text, caption, required, most, isMissing: required && !text, isLong: characterCount(text) > most };
  });
  return {
    fields: texts.map(({ caption, required, most, isMissing, isLong }, index) => (
      <TextField
        key={index}
        label={caption}
        required={required}
        autoComplete="off"
        dir="auto"
        value={typed[index] ?? ""}
        error={isLong ? t("textTooLong", { most }) : checked && isMissing && t("textNeeded")}
        onChange={(text) => setTyped(Object.assign([...typed], { [index]: text }))}
      />
    )),
    check() {
      setChecked(true);
      if (texts.some(({ isMissing, isLong }) => isMissing || isLong)) return undefined;
      return texts.filter(({ text }) => text).map(({ label, text }) => ({ label, text }));
    },
  };
}
