import { z } from "zod";

/** What a model did with one case, in a run or in a trial by hand. */
export const answer = z.object({
  id: z.string(),
  /** In order; empty for an answer in words. `arguments` is left out where nobody noted them. */
  calls: z.array(z.object({ tool: z.string(), arguments: z.record(z.string(), z.unknown()).optional() })),
  widget: z.boolean().optional(),
  text: z.string().optional(),
});

export type Answer = z.infer<typeof answer>;

export interface Answers {
  /** Who answered: a model's name, or a trial by hand. */
  source: string;
  answers: Answer[];
}
