import type { ReactNode } from "react";
import type { Look } from "@/lib/contracts/look";

/** The shop's logo, or else its icon and name, with its headline. */
export function Brand({ name, look: { logo, headline } }: { name: string; look: Look }): ReactNode {
  return (
    <div className="flex min-h-14 flex-wrap items-center gap-x-4 gap-y-1 py-2.5">
      {logo ? (
        // Most logos are drawn for a white page.
        <img src={logo} alt={name} className="h-10 max-w-56 rounded-md bg-white object-contain p-1" />
      ) : (
        <span className="flex min-w-0 items-center gap-2.5 font-semibold">
          <img src="/api/icon" alt="" className="size-7 rounded-md object-contain" />
          <span className="truncate">{name}</span>
        </span>
      )}
      {headline && <span className="text-sm text-muted wrap-anywhere">{headline}</span>}
    </div>
  );
}

export function Accent({ look: { accent } }: { look: Look }): ReactNode {
  if (!accent) return null;
  const rules = Object.entries({ accent: "accent", "accent-soft": "soft", "on-accent": "on" } as const).map(
    ([name, shade]) => {
      const rule = (theme: "light" | "dark"): string => `--color-${name}:${accent[theme][shade]};`;
      return { light: rule("light"), dark: rule("dark") };
    },
  );
  const [light, dark] = [rules.map((each) => each.light).join(""), rules.map((each) => each.dark).join("")];
  return (
    <style>{`:root{${light}}:root[data-theme=dark]{${dark}}@media(prefers-color-scheme:dark){:root:not([data-theme]){${dark}}}`}</style>
  );
}
