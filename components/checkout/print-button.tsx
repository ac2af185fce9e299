"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

export function PrintButton({ label }: { label: string }): ReactNode {
  return (
    <Button look="primary" onClick={() => window.print()}>
      {label}
    </Button>
  );
}
