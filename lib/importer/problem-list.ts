import type { ImportProblem, ProblemCode } from "@/lib/contracts/import";

/** Bounded by kind, so that one fault on every row neither fills the memory nor hides the others. */
const MOST_OF_A_KIND = 2000;

export class ProblemList {
  count = 0;
  private readonly byKind = new Map<ProblemCode, ImportProblem[]>();

  add(problem: ImportProblem): void {
    const kept = this.byKind.get(problem.code) ?? [];
    // What concerns the whole file is said once, and so is a fault that several variants of a row share.
    const last = kept.at(-1);
    if (last?.row === problem.row && (problem.row === 0 || last.message === problem.message)) return;
    this.count++;
    if (kept.length < MOST_OF_A_KIND) kept.push(problem);
    this.byKind.set(problem.code, kept);
  }

  inOrder(): ImportProblem[] {
    return [...this.byKind.values()].flat().sort((one, other) => one.row - other.row);
  }
}
