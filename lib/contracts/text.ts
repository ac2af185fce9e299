/** Cuts text to at most `most` characters, ending in an ellipsis, and never inside a surrogate pair. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const kept = text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "");
  return `${kept.trimEnd()}…`;
}

/** Someone else's words inside a sentence of ours: bounded, on one line, and in quotes. */
export function quote(text: string, most = 80): string {
  return JSON.stringify(clip(text, most));
}
