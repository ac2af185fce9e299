import { nameWords, wordSet } from "./words";

export type Effect = "reads" | "creates" | "changes" | "removes" | "sends";

/** Only verbs whose effect is beyond doubt: "make", "run" or "generate" may change nothing. */
const VERBS: Record<Effect, ReadonlySet<string>> = {
  reads: wordSet("get list search find fetch read show view lookup retrieve browse describe query compare recommend"),
  creates: wordSet("create add insert save upload register place book buy purchase reserve subscribe"),
  changes: wordSet("update edit modify set rename write"),
  removes: wordSet("delete remove destroy erase drop purge wipe cancel revoke refund"),
  sends: wordSet("send publish submit pay charge transfer"),
};

/** These are as often nouns: `book_details`, `purchase_history`, `transfer_status`. */
const NOUNS_OF_READING = wordSet("details detail info status history summary list search lookup report stats count");

export function effectOf(word: string): Effect | undefined {
  return (Object.keys(VERBS) as Effect[]).find((effect) => VERBS[effect].has(word));
}

/** What a name says that a tool does. Its verb may follow a prefix, as in `github_create_issue`. */
export function effectOfName(name: string): Effect | undefined {
  const words = nameWords(name);
  const effect = words.map(effectOf).find(Boolean);
  return effect && NOUNS_OF_READING.has(words.at(-1) ?? "") && effect !== "reads" ? undefined : effect;
}
