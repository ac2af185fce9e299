interface Branch<Value> {
  next?: Map<string, Branch<Value>>;
  values?: Value[];
}

export interface PhraseMatch<Value> {
  start: number;
  /** One past its last term. */
  end: number;
  values: readonly Value[];
}

/** Finds any of thousands of phrases in one pass over a text's terms. */
export class PhraseTable<Value> {
  private readonly root: Branch<Value> = {};

  add(phrase: readonly string[], value: Value): void {
    if (phrase.length === 0) return;
    let branch = this.root;
    for (const term of phrase) {
      branch.next ??= new Map();
      const next = branch.next.get(term) ?? {};
      branch.next.set(term, next);
      branch = next;
    }
    branch.values ??= [];
    if (!branch.values.includes(value)) branch.values.push(value);
  }

  /** What was added under exactly this phrase. */
  get(phrase: readonly string[]): readonly Value[] {
    let branch: Branch<Value> | undefined = this.root;
    for (const term of phrase) branch = branch?.next?.get(term);
    return branch?.values ?? [];
  }

  /** Every occurrence, overlapping ones too, by start and then by length. */
  findAll(text: readonly string[]): PhraseMatch<Value>[] {
    const matches: PhraseMatch<Value>[] = [];
    for (let start = 0; start < text.length; start++) {
      let branch: Branch<Value> | undefined = this.root;
      for (let end = start + 1; branch?.next && end <= text.length; end++) {
        branch = branch.next.get(text[end - 1] ?? "");
        if (branch?.values) matches.push({ start, end, values: branch.values });
      }
    }
    return matches;
  }
}
