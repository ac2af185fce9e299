import { IntlMessageFormat } from "intl-messageformat";
import type { Area, MessageId } from "@/lib/languages/translation";

export type MessageValues = Record<string, string | number>;
export type Translate<A extends Area> = (id: MessageId<A>, values?: MessageValues) => string;

/** One area's ICU messages in one language. It is plain data, so the server can hand it to a page or a widget. */
export interface Wording<A extends Area> {
  language: string;
  messages: Record<MessageId<A>, string>;
}

export function translatorFor<A extends Area>({ language, messages }: Wording<A>): Translate<A> {
  const parsed = new Map<string, IntlMessageFormat>();
  return (id, values) => {
    try {
      const message = parsed.get(id) ?? new IntlMessageFormat(messages[id], language, undefined, { ignoreTag: true });
      parsed.set(id, message);
      return String(message.format(values));
    } catch {
      // A widget that a host has cached may lack a value that a newer message takes. That must not blank its screen.
      return messages[id] ?? id;
    }
  };
}
