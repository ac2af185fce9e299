/** Remembers answers by their text. Shoppers choose some of those texts, so it starts afresh when it holds `most`. */
export function memoise<Answer>(most: number, compute: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    if (answers.size >= most) answers.clear();
    const answer = compute(text);
    answers.set(text, answer);
    return answer;
  };
}

/** Builds a value when it is first needed, so that a command that never uses it starts sooner. */
export function lazily<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}
