"use client";

import type { ComponentProps, ReactNode } from "react";

export function SubmittingSelect(props: ComponentProps<"select">): ReactNode {
  return (
    <select
      className="min-h-8 rounded-lg border bg-surface px-2 text-sm"
      onChange={({ currentTarget }) => currentTarget.form?.requestSubmit()}
      {...props}
    />
  );
}
