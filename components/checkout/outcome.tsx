import type { ReactNode } from "react";

const MARKS = {
  done: { tone: "bg-good-soft text-good", path: "m5 12.5 4.5 4.5L19 7.5" },
  waiting: { tone: "bg-warn-soft text-warn", path: "M12 7.5V12l3 2M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18" },
  ended: { tone: "bg-sunken text-muted", path: "M8 12h8M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18" },
  gift: {
    tone: "bg-accent-soft text-accent",
    path: "M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8c-1-4-5-4-5-2s3 2 5 2c2 0 5 0 5-2s-4-2-5 2",
  },
};

export interface OutcomeProps {
  mark: keyof typeof MARKS;
  title: string;
  notes: string[];
}

/** The head of a page that says how things stand. */
export function Outcome({ mark, title, notes }: OutcomeProps): ReactNode {
  return (
    <div className="grid grid-cols-1 justify-items-center gap-2 py-3 text-center wrap-anywhere">
      <span className={`mb-1 grid size-14 place-items-center rounded-full ${MARKS[mark].tone}`}>
        <svg aria-hidden viewBox="0 0 24 24" className="size-7" fill="none" stroke="currentColor" strokeWidth="1.8">
          <path d={MARKS[mark].path} strokeLinecap="round" strokeLinejoin="round" />
        </svg>
      </span>
      <h1 className="text-2xl font-semibold tracking-tight text-balance">{title}</h1>
      {notes.map((note) => (
        <p key={note} className="max-w-lg text-pretty text-muted">
          {note}
        </p>
      ))}
    </div>
  );
}
