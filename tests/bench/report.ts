export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]!;
}

/** Prints a ratio beside its target. A miss fails the run. */
export function reportRatio(name: string, ratio: number, target: { atLeast: number } | { atMost: number }) {
  const isMet = "atLeast" in target ? ratio >= target.atLeast : ratio <= target.atMost;
  const bound = "atLeast" in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`;
  console.log(`${name}: ${ratio.toFixed(2)}× (target ${bound}×) ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}
