import type * as english from "./en/messages";

/** A section of a language's `messages.ts`. */
export type Area = keyof typeof english;
export type MessageId<A extends Area> = keyof (typeof english)[A] & string;

/** An area's ICU messages in another language. One that is left out is said in English. */
export type Translation<A extends Area> = Partial<Record<MessageId<A>, string>>;
