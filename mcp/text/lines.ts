type Part = string | false | null | undefined;

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n");
}

/** Several short facts on one line. */
export function row(...parts: Part[]): string {
  return parts.filter(Boolean).join(" · ");
}
