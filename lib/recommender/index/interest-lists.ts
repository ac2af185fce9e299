import { FULL_SCORE, type Matches, MatchesBuilder, NO_MATCHES } from "./matches";

const CORRECTED_RELEVANCE = 0.95;

/** The gifts of each interest, as the taxonomy found them and the merchant corrected them. */
export class InterestLists {
  private readonly corrections = new Map<number, readonly string[]>();
  private readonly corrected = new Map<string, Matches>();

  constructor(private readonly found: ReadonlyMap<string, Matches>) {}

  of(interest: string): Matches {
    if (this.corrections.size === 0) return this.found.get(interest) ?? NO_MATCHES;
    const matches = this.corrected.get(interest) ?? this.merge(interest);
    this.corrected.set(interest, matches);
    return matches;
  }

  correctionOf(gift: number): readonly string[] | undefined {
    return this.corrections.get(gift);
  }

  /** Undefined goes back to what the taxonomy found. */
  correct(gift: number, interests: readonly string[] | undefined): void {
    if (JSON.stringify(interests) === JSON.stringify(this.corrections.get(gift))) return;
    if (interests) this.corrections.set(gift, interests);
    else this.corrections.delete(gift);
    this.corrected.clear();
  }

  private merge(interest: string): Matches {
    const { gifts, scores, groups } = this.found.get(interest) ?? NO_MATCHES;
    const rows: [gift: number, relevance: number, kind: number][] = [];
    gifts.forEach((gift, at) => {
      if (!this.corrections.has(gift)) rows.push([gift, (scores[at] as number) / FULL_SCORE, groups[at] as number]);
    });
    for (const [gift, interests] of this.corrections) {
      if (interests.includes(interest)) rows.push([gift, CORRECTED_RELEVANCE, -1 - gift]);
    }
    const merged = new MatchesBuilder();
    for (const row of rows.sort((a, b) => a[0] - b[0])) merged.add(...row);
    return merged.finish();
  }
}
