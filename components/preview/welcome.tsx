import { type ReactNode, useEffect, useState } from "react";
import { Thumbnail } from "@/components/ui/thumbnail";
import { usePreview } from "./preview-context";

const FAN = [
  "translate-y-4 -rotate-12",
  "translate-y-1 -rotate-6",
  "",
  "translate-y-1 rotate-6",
  "translate-y-4 rotate-12",
];

export function Welcome({ subtitle, pictures }: { subtitle: string; pictures: string[] }): ReactNode {
  const { t } = usePreview();
  return (
    <div className="mt-auto grid justify-items-center pt-8 pb-6 text-center">
      {pictures.length === FAN.length && (
        <div aria-hidden className="mb-10 flex -space-x-2 sm:mb-12">
          {pictures.map((picture, place) => (
            <span key={picture} className={`rounded-box border bg-surface p-1 shadow-md shadow-black/5 ${FAN[place]}`}>
              <WindowPicture src={picture} />
            </span>
          ))}
        </div>
      )}
      <h1 className="text-4xl font-semibold tracking-tight text-balance sm:text-5xl">{subtitle}</h1>
      <p className="mt-3 max-w-lg text-balance text-muted sm:text-lg">{t("pitch")}</p>
    </div>
  );
}

/** A merchant's picture host may be down, and a row of blank tiles would be the first thing on the page. */
function WindowPicture({ src }: { src: string }): ReactNode {
  const [failed, setFailed] = useState(false);
  useEffect(() => void Object.assign(new Image(), { src, onerror: () => setFailed(true) }), [src]);
  return <Thumbnail src={failed ? null : src} className="size-14 sm:size-24" />;
}

export function Starters({ starters, onPick }: { starters: string[]; onPick: (form: FormData) => void }): ReactNode {
  const { t } = usePreview();
  return (
    <form
      action={onPick}
      aria-label={t("starters")}
      className="mt-3 mb-auto grid gap-2.5 pb-12 sm:auto-cols-fr sm:grid-flow-col"
    >
      {starters.map((starter) => (
        <button
          key={starter}
          name="message"
          value={starter}
          className="flex rounded-box border px-4 py-3 text-start text-sm wrap-anywhere text-muted transition hover:bg-surface hover:text-ink"
        >
          {starter}
        </button>
      ))}
    </form>
  );
}
