import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { commaList, field } from "@/app/admin/_lib/fields";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { capitalised } from "@/app/admin/_lib/taxonomy-labels";
import { ActionForm } from "@/components/admin/action-form";
import { GiftPicker } from "@/components/admin/gift-picker";
import { Choice, TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { catalogMessages, guideMessages, shellMessages } from "@/lib/i18n/messages";
import { pickedGifts } from "../picked-gifts";

/** A stored guide, or a new one that begins with the words and gifts in the address. */
export default async function EditGuidePage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/guides/edit", props);
  const { locale, query, storefront } = visit;
  const [t, shell] = [guideMessages(locale), shellMessages(locale)];
  const stored = storefront.settings.guides?.find(({ slug }) => slug === query.get("slug"));
  const asked = field(query, "words");
  const { slug, name, words, giftIds } = stored ?? {
    slug: "",
    name: capitalised(asked),
    words: commaList(asked),
    giftIds: [...new Set(query.getAll("id"))],
  };
  const texts = {
    search: t("search"),
    add: t("add"),
    up: t("up"),
    down: t("down"),
    remove: shell("remove"),
    none: catalogMessages(locale)("none"),
  };
  return (
    <ConsolePage
      visit={visit}
      section="guides"
      title={stored?.name ?? t("new")}
      parent={{ href: "/admin/guides", label: shell("guides") }}
    >
      <Panel className="max-w-3xl">
        <ActionForm action="/admin/guides/save" submit={shell("save")} values={{ slug }}>
          <TextField name="name" label={t("name")} defaultValue={name} />
          <TextField name="words" label={t("words")} hint={t("wordsHint")} defaultValue={words.join(", ")} />
          <h2 className="-mb-2 text-sm font-medium">{t("gifts")}</h2>
          <GiftPicker initial={await pickedGifts(visit, giftIds)} source="/admin/guides/find" texts={texts} />
          <Choice
            name="only"
            defaultChecked={stored?.only}
            label={
              <>
                {t("only")}
                <span className="block text-sm text-muted">{t("onlyHint")}</span>
              </>
            }
          />
        </ActionForm>
      </Panel>
      {stored && (
        <ActionForm
          action="/admin/guides/remove"
          submit={t("remove")}
          confirm={`${t("remove")}?`}
          values={{ slug }}
          look="danger"
          small
        />
      )}
    </ConsolePage>
  );
}
