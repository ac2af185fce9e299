// Controls, and the marks that turn the direction of text round. Joiners stay: emoji and several scripts need them.
const UNSAFE = /(?!\n)[\p{Cc}\u202A-\u202E\u2066-\u2069\uFEFF]/gu;
const LINE_BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const LONE_SURROGATE = /\p{Cs}/gu;

/** Typed text as it is safe to store and to print in a terminal. Markup stays, to be escaped where it is shown. */
export function plainText(typed: string): string {
  return typed
    .replace(LINE_BREAK, "\n")
    .replaceAll("\t", " ")
    .replace(UNSAFE, "")
    .replace(LONE_SURROGATE, "\uFFFD")
    .trim();
}

export function plainLine(typed: string): string {
  return plainText(typed).replace(/\n+/g, " ");
}
