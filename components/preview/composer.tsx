import type { ReactNode } from "react";
import { LONGEST_MESSAGE } from "./conversation/conversation";
import { Icon } from "./icon";
import { usePreview } from "./preview-context";

/** Uncontrolled, and sent by a form action: React then keeps what was typed and submitted before its script came. */
export function Composer({ onSubmit }: { onSubmit: (form: FormData) => void }): ReactNode {
  const { t, state } = usePreview();
  return (
    <form
      action={onSubmit}
      className="flex items-center gap-2 rounded-full border bg-surface py-2 ps-5 pe-2 shadow-lg shadow-black/5 outline-accent has-[input:focus-visible]:outline-2"
    >
      <input
        name="message"
        aria-label={t("messageLabel")}
        placeholder={t(state.entries.length > 0 ? "refinePlaceholder" : "placeholder")}
        maxLength={LONGEST_MESSAGE}
        autoComplete="off"
        enterKeyHint="send"
        className="min-h-10 min-w-0 flex-1 text-ellipsis outline-none placeholder:text-muted"
      />
      <button
        aria-label={t("send")}
        className="grid size-10 shrink-0 place-items-center rounded-full bg-accent text-on-accent transition hover:opacity-90"
      >
        <Icon name="send" />
      </button>
    </form>
  );
}
