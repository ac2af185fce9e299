/** Every term of a catalog, numbered. Near spellings are looked for here, and never in the products. */
export class Vocabulary {
  private readonly numbers = new Map<string, number>();
  /** One term to a line, since searching one long string is far quicker than testing each term. */
  private lines: string | undefined;

  /** The numbers of the terms that some description writes in lower case, and which are therefore not names. */
  readonly common = new Set<number>();

  get size(): number {
    return this.numbers.size;
  }

  add(term: string): number {
    const number = this.numbers.get(term) ?? this.numbers.size;
    if (number === this.numbers.size) this.numbers.set(term, number);
    return number;
  }

  numberOf(term: string): number | undefined {
    return this.numbers.get(term);
  }

  has(term: string): boolean {
    return this.numbers.has(term);
  }

  startingWith(letters: string): string[] {
    return this.containing(`\n${letters}`);
  }

  containing(letters: string): string[] {
    const lines = (this.lines ??= `\n${[...this.numbers.keys()].join("\n")}\n`);
    const found: string[] = [];
    for (let at = lines.indexOf(letters); at >= 0;) {
      const end = lines.indexOf("\n", at + 1);
      found.push(lines.slice(lines.lastIndexOf("\n", at) + 1, end));
      at = lines.indexOf(letters, end);
    }
    return found;
  }
}
