"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { Composer } from "./composer";
import type { Setting } from "./conversation/types";
import { useConversation } from "./conversation/use-conversation";
import { DeveloperPanel } from "./developer/developer-panel";
import { addressWith, type HostSettings, WIDTHS } from "./developer/host-settings";
import { PreviewContext } from "./preview-context";
import { Thread } from "./thread/thread";
import { TopBar } from "./top-bar";
import { Starters, Welcome } from "./welcome";

const GUTTERS = 32;

interface PreviewProps {
  app: { name: string; subtitle: string; starters: string[] };
  setting: Setting;
  pictures: string[];
  connectorUrl: string;
  initialSettings: HostSettings;
}

export function Preview({ app, setting, pictures, connectorUrl, initialSettings }: PreviewProps): ReactNode {
  const { locale, model } = setting;
  const chat = useConversation(setting);
  const { t } = chat.conversation.stage;
  const [settings, setSettings] = useState(initialSettings);
  const [panelOpen, setPanelOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const started = chat.state.entries.length > 0;

  useEffect(() => {
    if (settings.theme) document.documentElement.dataset.theme = settings.theme;
    else delete document.documentElement.dataset.theme;
  }, [settings.theme]);

  function submit(form: FormData): void {
    void chat.conversation.send(String(form.get("message") ?? ""));
  }

  function change(part: Partial<HostSettings>): void {
    const next = { ...settings, ...part };
    setSettings(next);
    history.replaceState(null, "", addressWith(next, new URLSearchParams(location.search).get("lang")));
  }

  function closePanel(): void {
    setPanelOpen(false);
    toggle.current?.focus();
  }

  return (
    <PreviewContext value={{ ...chat, t, locale, settings }}>
      <div className={`flex min-h-dvh flex-col ${panelOpen ? "lg:pe-96" : ""}`}>
        <TopBar
          name={app.name}
          panelOpen={panelOpen}
          toggleRef={toggle}
          onTogglePanel={() => setPanelOpen(!panelOpen)}
        />
        <main
          className="mx-auto flex w-full flex-1 flex-col px-4"
          style={{ maxWidth: WIDTHS[settings.width] + GUTTERS }}
        >
          {started ? <Thread /> : <Welcome subtitle={app.subtitle} pictures={pictures} />}
          <div className={started ? "sticky bottom-0 z-10 -mx-4 bg-linear-to-t from-page from-75% px-4 pt-4" : ""}>
            <Composer onSubmit={submit} />
            <p className="px-2 py-2.5 text-center text-xs text-balance text-muted">
              {model ? t("withModel", { model }) : t("noModel")}
            </p>
          </div>
          {!started && <Starters starters={app.starters} onPick={submit} />}
        </main>
        <footer className="flex flex-wrap justify-center gap-x-5 px-4 pb-3 text-xs text-muted">
          {(["embed", "privacy", "terms", "support"] as const).map((page) => (
            <a
              key={page}
              href={`/${page}?lang=${locale}`}
              className="py-1.5 underline-offset-4 hover:text-ink hover:underline"
            >
              {t(`link_${page}`)}
            </a>
          ))}
        </footer>
      </div>
      {panelOpen && (
        <DeveloperPanel
          connectorUrl={connectorUrl}
          onChange={change}
          onLanguage={(language) => location.assign(addressWith(settings, language))}
          onClose={closePanel}
        />
      )}
    </PreviewContext>
  );
}
