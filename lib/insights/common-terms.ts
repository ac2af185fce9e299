export const LEAST_VISITORS = 3;
export const MOST_TERMS_A_DAY = 200;
const MOST_REMEMBERED = 5000;

/**
 * Decides which of shoppers' own words may be stored. What one person typed may be a name or an illness; what several
 * ask for is demand. Until then a term is only in this process's memory, since even its hash could be guessed.
 */
export class CommonTerms {
  /** The least recently asked for comes first. */
  private readonly visitors = new Map<string, Set<string>>();

  /** Notes who asked. `storedToday` gains the term if it may be stored. */
  admit(term: string, askers: Iterable<string>, storedToday: Set<string>): boolean {
    const visitors = new Set([...(this.visitors.get(term) ?? []), ...askers].slice(0, 2 * LEAST_VISITORS));
    this.visitors.delete(term);
    this.visitors.set(term, visitors);
    const [oldest = term] = this.visitors.keys();
    if (this.visitors.size > MOST_REMEMBERED) this.visitors.delete(oldest);

    if (visitors.size >= LEAST_VISITORS && storedToday.size < MOST_TERMS_A_DAY) storedToday.add(term);
    return storedToday.has(term);
  }
}
