"use client";

import { createContext, type ReactNode, useContext, useEffect, useState } from "react";

/** What a console route answers with. */
export interface Answer {
  location?: string;
  problem?: string;
  field?: string;
}

interface Submission {
  isBusy: boolean;
  problem: string | undefined;
  /** Follows the answer, or keeps the page as it is and holds the problem. */
  submit(send: () => Promise<Answer>): Promise<Answer>;
}

type Texts = Record<"noAnswer" | "unsaved", string>;

const TextsContext = createContext<Texts>({ noAnswer: "", unsaved: "" });

/** Gives every form below the sentences that they share. */
export function FormTexts({ children, ...texts }: Texts & { children: ReactNode }): ReactNode {
  return <TextsContext value={texts}>{children}</TextsContext>;
}

export function useFormTexts(): Texts {
  return useContext(TextsContext);
}

export function useSubmission(): Submission {
  const { noAnswer } = useFormTexts();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  // The Back button can restore a page just as it was left: busy.
  useEffect(() => {
    const wake = (): void => setBusy(false);
    window.addEventListener("pageshow", wake);
    return () => window.removeEventListener("pageshow", wake);
  }, []);

  async function submit(send: () => Promise<Answer>): Promise<Answer> {
    setBusy(true);
    setProblem(undefined);
    const answer = await send().catch((): Answer => ({}));
    if (answer.location) {
      window.location.assign(answer.location);
    } else {
      setProblem(answer.problem ?? noAnswer);
      setBusy(false);
    }
    return answer;
  }

  return { isBusy, problem, submit };
}
