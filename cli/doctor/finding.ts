/** A warning is fine while trying things out; a fault stops the shop from working as it is set up. */
export interface Finding {
  level: "ok" | "warning" | "fault";
  says: string;
  fix?: string;
}

export function ok(says: string): Finding {
  return { level: "ok", says };
}

export function warning(says: string, fix: string): Finding {
  return { level: "warning", says, fix };
}

export function fault(says: string, fix: string): Finding {
  return { level: "fault", says, fix };
}
