import type { Gift } from "@/lib/catalog/gift";
import { UserError } from "@/lib/contracts/errors";
import type { TextToGive, TypedForm } from "@/lib/contracts/order-page";
import {
  characterCount,
  labelKey,
  LONGEST_PERSONAL_TEXT,
  type PersonalField,
  type PersonalText,
} from "@/lib/contracts/personalisation";
import { quote } from "@/lib/contracts/text";
import type { Line } from "./order";
import { plainLine } from "./plain-text";

export function mostCharacters({ maxLength }: PersonalField): number {
  return maxLength ?? LONGEST_PERSONAL_TEXT;
}

/** A tool call's texts under the gift's own labels and in their order, or an error that says what to ask for. */
export function checkTexts(gift: Gift, given: readonly PersonalText[], needsAll: boolean): PersonalText[] {
  const fields = gift.personalisation ?? [];
  const name = `The gift ${quote(gift.id)}`;
  const texts = new Map(given.map(({ label, text }) => [labelKey(label), plainLine(text)]));
  if (texts.size < given.length) {
    throw new UserError(
      `${name} was given one label twice.`,
      "For units with different texts, list the gift again in extraItems.",
    );
  }
  const unknown = given.find(({ label }) => !fields.some((field) => labelKey(field.label) === labelKey(label)));
  if (unknown) {
    throw new UserError(
      `${name} takes no personalisation called ${quote(unknown.label)}.`,
      fields.length > 0
        ? `Its labels are ${fields.map(({ label }) => quote(label, 100)).join(", ")}.`
        : "Tell the shopper that it cannot be personalised here. A gift note goes in message.",
    );
  }
  return fields.flatMap((field) => {
    const [label, most, text] = [field.label, mostCharacters(field), texts.get(labelKey(field.label))];
    if (!text && field.required && needsAll) {
      throw new UserError(
        `${name} is made to order, and needs ${quote(label, 100)}, of at most ${most} characters.`,
        "Ask the shopper for the exact text, then call again with it in personalisation.",
        { code: "needs_text", facts: { giftId: gift.id, label } },
      );
    }
    if (text && characterCount(text) > most) {
      throw new UserError(
        `${name} takes at most ${most} characters for ${quote(label, 100)}.`,
        "Ask the shopper for a shorter text.",
        {
          code: "text_too_long",
          facts: { giftId: gift.id, label, most },
        },
      );
    }
    return text ? { label, text } : [];
  });
}

/** The texts that a form takes for these lines. One that the shop no longer asks for stays, so that it is not lost. */
export function textsToGive(lines: readonly Line[], gifts: readonly Gift[]): TextToGive[] {
  return lines.flatMap(({ giftId, title, personalisation }, line) => {
    const asked = gifts.find(({ id }) => id === giftId)?.personalisation ?? [];
    const kept = personalisation
      .filter(({ label }) => !asked.some((field) => field.label === label))
      .map(({ label }) => ({ label, required: false, maxLength: null }));
    return [...asked, ...kept].map((field) => ({
      ...field,
      line,
      title,
      name: `text.${line}.${field.label}` as const,
    }));
  });
}

export function textsAsTyped(lines: readonly Line[]): TypedForm {
  return Object.fromEntries(
    lines.flatMap(({ personalisation }, line) =>
      personalisation.map(({ label, text }) => [`text.${line}.${label}`, text]),
    ),
  );
}
