/** Fewer prices than this may end alike by chance. */
const ENOUGH_PRICES = 5;

/** Watches how a column's prices end, as in ".00" or ",00 €", to tell a last one that has lost its end. */
export class PriceEndings {
  private count = 0;
  private ending: string | undefined;

  note(price: string): void {
    if (!price) return;
    this.ending = this.count++ === 0 || this.ending === endingOf(price) ? endingOf(price) : undefined;
  }

  stopsShort(price: string): boolean {
    // Three digits set off thousands, which a lower price lacks.
    const ending = this.count < ENOUGH_PRICES || /^[.,]000(?!0)/.test(this.ending ?? "") ? "" : (this.ending ?? "");
    return price !== "" && endingOf(price).length < ending.length;
  }
}

function endingOf(price: string): string {
  return /(?:[.,]\d{0,6})?\D{0,10}$/.exec(price)?.[0].replace(/\d/g, "0") ?? "";
}
