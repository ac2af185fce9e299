import { type Fault, FAULTS } from "@/components/host/faults";
import { type BridgeChoice, BRIDGES, type Theme } from "@/components/host/types";

export const WIDTHS = { phone: 360, tablet: 560, desktop: 768 } as const;
export type Width = keyof typeof WIDTHS;

/** The developer panel's switches. They live in the page's address, so a link reproduces what someone saw. */
export interface HostSettings {
  theme?: Theme;
  width: Width;
  bridge: BridgeChoice;
  faults: Fault[];
}

export function readHostSettings(query: Record<string, string | string[] | undefined>): HostSettings {
  return {
    theme: (["light", "dark"] as const).find((theme) => theme === query.theme),
    width: (Object.keys(WIDTHS) as Width[]).find((width) => width === query.width) ?? "desktop",
    bridge: BRIDGES.find((bridge) => bridge === query.bridge) ?? "both",
    faults: FAULTS.filter((fault) => [query.fault].flat().includes(fault)),
  };
}

export function addressWith({ theme, width, bridge, faults }: HostSettings, lang: string | null): string {
  const pairs = [
    ["lang", lang],
    ["theme", theme],
    ["width", width !== "desktop" && width],
    ["bridge", bridge !== "both" && bridge],
    ...faults.map((fault) => ["fault", fault]),
  ].filter((pair): pair is string[] => Boolean(pair[1]));
  return pairs.length > 0 ? `/?${new URLSearchParams(pairs)}` : "/";
}
