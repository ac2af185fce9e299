import type { ReactNode } from "react";

/** A view's one top heading, which takes the focus when the view opens. */
export function Heading({
  children,
  className = "heading-md",
}: {
  children: ReactNode;
  className?: string;
}): ReactNode {
  return (
    <h1 tabIndex={-1} className={className}>
      {children}
    </h1>
  );
}
