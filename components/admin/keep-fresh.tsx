"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

const PAUSE_MS = 700;

/** Renders the page again and again while it is shown, each time after the last has arrived. */
export function KeepFresh(): null {
  const router = useRouter();
  const [isLoading, startLoading] = useTransition();
  useEffect(() => {
    if (isLoading) return undefined;
    const timer = setInterval(() => startLoading(() => router.refresh()), PAUSE_MS);
    return () => clearInterval(timer);
  }, [isLoading, router]);
  return null;
}
