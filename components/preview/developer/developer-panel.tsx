import type { ReactNode } from "react";
import { FAULTS } from "@/components/host/faults";
import { BRIDGES, type BridgeChoice, type Theme } from "@/components/host/types";
import { Icon } from "@/components/preview/icon";
import { usePreview } from "@/components/preview/preview-context";
import { Button } from "@/components/ui/button";
import { Choice, SelectField } from "@/components/ui/field";
import { CallLog } from "./call-log";
import { type HostSettings, type Width, WIDTHS } from "./host-settings";

const BRIDGE_NAMES = { "mcp-apps": "MCP Apps", openai: "window.openai" };

interface DeveloperPanelProps {
  connectorUrl: string;
  onChange: (change: Partial<HostSettings>) => void;
  onLanguage: (language: string) => void;
  onClose: () => void;
}

export function DeveloperPanel({ connectorUrl, onChange, onLanguage, onClose }: DeveloperPanelProps): ReactNode {
  const { t, settings, state, conversation } = usePreview();
  const { wording, languages } = conversation.stage;
  const { theme = "", width, bridge, faults } = settings;
  return (
    <aside
      aria-label={t("developer")}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
      className="fixed inset-y-0 end-0 z-30 grid w-full grid-cols-1 content-start gap-6 overflow-y-auto overscroll-contain border-s bg-surface p-4 text-sm sm:w-96"
    >
      <header className="-mb-2 flex items-center justify-between">
        <h2 className="text-base font-semibold">{t("developer")}</h2>
        <Button small look="quiet" autoFocus aria-label={t("close")} onClick={onClose}>
          <Icon name="close" />
        </Button>
      </header>
      <div className="grid grid-cols-2 gap-3">
        <SelectField
          label={t("theme")}
          value={theme}
          onChange={({ target }) => onChange({ theme: (target.value as Theme | "") || undefined })}
        >
          <option value="">{t("system")}</option>
          <option value="light">{t("light")}</option>
          <option value="dark">{t("dark")}</option>
        </SelectField>
        <SelectField label={t("locale")} value={wording.language} onChange={({ target }) => onLanguage(target.value)}>
          {Object.entries(languages).map(([language, name]) => (
            <option key={language} value={language} lang={language}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t("width")}
          value={width}
          onChange={({ target }) => onChange({ width: target.value as Width })}
        >
          {Object.entries(WIDTHS).map(([name, pixels]) => (
            <option key={name} value={name}>
              {pixels} px
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t("bridge")}
          value={bridge}
          onChange={({ target }) => onChange({ bridge: target.value as BridgeChoice })}
        >
          {BRIDGES.map((name) => (
            <option key={name} value={name}>
              {name === "both" ? t("bothBridges") : BRIDGE_NAMES[name]}
            </option>
          ))}
        </SelectField>
      </div>
      <details open={faults.length > 0 || undefined}>
        <summary className="font-semibold">{t("faults", { count: faults.length })}</summary>
        <div className="mt-3 grid gap-2">
          {FAULTS.map((fault) => (
            <Choice
              key={fault}
              label={t(`fault_${fault}`)}
              checked={faults.includes(fault)}
              onChange={({ target }) =>
                onChange({ faults: target.checked ? [...faults, fault] : faults.filter((other) => other !== fault) })
              }
            />
          ))}
        </div>
      </details>
      <Section title={t("calls")}>
        {state.calls.length > 0 ? <CallLog calls={state.calls} /> : <p className="text-muted">{t("noCalls")}</p>}
      </Section>
      {state.widgetContext && (
        <Section title={t("modelContext")}>
          <p className="font-mono text-xs wrap-anywhere whitespace-pre-wrap text-muted">{state.widgetContext}</p>
        </Section>
      )}
      <Section title={t("connector")}>
        <code className="rounded-lg bg-sunken px-3 py-2 text-xs wrap-anywhere select-all">{connectorUrl}</code>
      </Section>
    </aside>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-2">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </section>
  );
}
