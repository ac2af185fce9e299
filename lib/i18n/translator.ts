import { createTranslator } from "use-intl/core";
import type { Area, MessageId } from "@/lib/languages/translation";

export type MessageValues = Record<string, string | number>;
export type Translate<A extends Area> = (id: MessageId<A>, values?: MessageValues) => string;

const PLAIN = /^(?:[^{}<']|\{\w+\})*$/;

type AnyTranslate = (key: string, values?: MessageValues) => string;

export function translatorFor(locale: string, messages: Record<string, string>): AnyTranslate {
  const icu: AnyTranslate = createTranslator({ locale, messages });
  // Most messages only have slots to fill, which is quicker without ICU. Their odd parts are the slots' names.
  const plain = new Map(
    Object.entries(messages).flatMap(([key, message]) =>
      PLAIN.test(message) ? [[key, message.split(/[{}]/)] as const] : [],
    ),
  );
  return (key, values) => {
    const parts = plain.get(key)?.map((part, at) => (at % 2 === 0 ? part : values?.[part]));
    return parts?.every((part) => part !== undefined) ? parts.join("") : icu(key, values);
  };
}
