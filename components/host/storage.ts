export type Place = "sessionStorage" | "localStorage";

// A browser may refuse storage, above all to a framed page. Everything then works until the next reload.

export function recall(place: Place, key: string): unknown {
  try {
    return JSON.parse(window[place].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

export function keep(place: Place, key: string, value: unknown): void {
  try {
    window[place].setItem(key, JSON.stringify(value));
  } catch {
    // Refused or full.
  }
}
