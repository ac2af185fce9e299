import type { ReactNode } from "react";
import type { PageVisit } from "@/app/admin/_lib/page-guard";
import { capitalised } from "@/app/admin/_lib/taxonomy-labels";
import { ActionForm } from "@/components/admin/action-form";
import { Choice, TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { readNotes } from "@/lib/catalog/notes";
import { languageOf } from "@/lib/contracts/language";
import { NOTE_FIELDS } from "@/lib/contracts/note";
import { noteMessages } from "@/lib/i18n/messages";
import { CONTAINS_IDS } from "@/lib/notes/prompt";
import { substanceLabel } from "@/lib/taxonomy/substances";

export async function NotePanel({
  id,
  visit: { shop, locale, here },
}: {
  id: string;
  visit: PageVisit;
}): Promise<ReactNode> {
  const t = noteMessages(locale);
  const { note, author = "none" } = (await readNotes(shop.db, [{ id }])).get(id) ?? {};
  return (
    <Panel title={t("note")}>
      <ActionForm action="/admin/catalog/notes/save" values={{ id, back: here }} submit={t("saveNote")}>
        <p className="-mt-3 text-sm text-muted">
          {t(`by_${author}`)} {t("noteHint")}
        </p>
        {NOTE_FIELDS.filter((name) => name !== "contains").map((name) => (
          <TextField key={name} name={name} label={t(name)} defaultValue={note?.[name].join(", ")} />
        ))}
        <fieldset className="grid grid-cols-2 gap-2 text-sm">
          <legend className="mb-2 font-medium">{t("contains")}</legend>
          {CONTAINS_IDS.map((each) => (
            <Choice
              key={each}
              name="contains"
              value={each}
              defaultChecked={note?.contains.includes(each)}
              label={capitalised(substanceLabel(each, languageOf(locale)))}
            />
          ))}
        </fieldset>
      </ActionForm>
    </Panel>
  );
}
