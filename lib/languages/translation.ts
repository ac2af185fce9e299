import type * as english from "./en/messages";
import type * as englishPhrases from "./en/phrases";

/** A section of a language's `messages.ts`. */
export type Area = keyof typeof english;
export type MessageId<A extends Area> = keyof (typeof english)[A] & string;

/** An area's ICU messages in another language. One that is left out is said in English. */
export type Translation<A extends Area> = Partial<Record<MessageId<A>, string>>;

/** A section of a language's `phrases.ts`. */
export type Topic = keyof typeof englishPhrases;
export type PhraseId<T extends Topic> = keyof (typeof englishPhrases)[T] & string;
export type Phrases<T extends Topic> = Partial<Record<PhraseId<T>, string>>;
