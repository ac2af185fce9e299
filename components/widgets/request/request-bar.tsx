import { Plus } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useState } from "react";
import { request } from "@/components/bridge/results";
import { LONGEST_DESCRIPTION, refineInWords } from "@/components/widgets/actions/describe";
import { applyFilters } from "@/components/widgets/actions/ideas";
import { Action } from "@/components/widgets/parts/action";
import { TextField } from "@/components/widgets/parts/field";
import { useWidget } from "@/components/widgets/state/hooks";
import type { IdeasView } from "@/components/widgets/state/views";
import { formatList } from "@/lib/i18n/format";
import { ChipRow } from "./chip-row";
import { type Chip, chipsOf } from "./chips";

/** What was understood, to be removed or put another way, and what was not. */
export function RequestBar({ view, onChanged }: { view: IdeasView; onChanged?: () => void }): ReactNode {
  const { widget, state, layout, t, locale } = useWidget();
  const [editing, setEditing] = useState<{ words: string; replaces?: Chip }>();
  const chips = chipsOf(request(view.criteria), view.ideas.meta.labels, t, locale);
  if (!widget.bridge.can("callTool")) return <ChipRow chips={chips} />;

  function submit(): void {
    if (!editing?.words.trim()) return setEditing(undefined);
    refineInWords(widget, editing.words, editing.replaces?.removal, () => {
      setEditing(undefined);
      onChanged?.();
    });
  }

  return (
    <div className="space-y-2.5">
      <ChipRow
        chips={chips}
        onRemove={({ removal }) => void applyFilters(widget, removal).then(onChanged)}
        onEdit={(chip) => setEditing({ words: chip.label, replaces: chip })}
      >
        {layout !== "inline" && (
          <button
            className="flex min-h-8 items-center gap-1 rounded-full border border-dashed border-strong ps-2 pe-3 font-medium"
            onClick={() => setEditing({ words: "" })}
          >
            <Plus aria-hidden className="size-4" />
            {t("addWish")}
          </button>
        )}
      </ChipRow>
      {editing && (
        <div className="flex items-end gap-2">
          <TextField
            key={editing.replaces?.label}
            autoFocus
            className="flex-1"
            label={t("wishLabel")}
            placeholder={t("wishExample")}
            maxLength={LONGEST_DESCRIPTION}
            value={editing.words}
            onChange={(words) => setEditing({ ...editing, words })}
            onEnter={submit}
          />
          <Action primary size="xl" loading={state.busy.includes("refine")} onClick={submit}>
            {t("apply")}
          </Action>
        </div>
      )}
      {view.notUnderstood.length > 0 && (
        <p role="status" className="text-xs text-secondary">
          {t("notPlaced", {
            list: formatList(
              view.notUnderstood.map((words) => t("quoted", { words })),
              locale,
            ),
          })}
        </p>
      )}
    </div>
  );
}
