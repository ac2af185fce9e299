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

const NoAnswer = createContext("");

/** Gives every form below the sentence for a server that cannot be reached. */
export function NoAnswerText({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return <NoAnswer value={text}>{children}</NoAnswer>;
}

export function useSubmission(): Submission {
  const noAnswer = useContext(NoAnswer);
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
