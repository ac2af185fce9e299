/**
 * Remembers answers by their text. Shoppers choose some of those texts, so it starts afresh when it holds `most`.
 * @param sizeOf how much of `most` an answer takes, where answers differ much in size
 */
export function memoise<Answer>(
  most: number,
  compute: (text: string) => Answer,
  sizeOf: (answer: Answer) => number = () => 1,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  let held = 0;
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    if (held >= most) {
      answers.clear();
      held = 0;
    }
    const answer = compute(text);
    held += sizeOf(answer);
    answers.set(text, answer);
    return answer;
  };
}
