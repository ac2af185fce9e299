import { commaList, field } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import { guideMessages } from "@/lib/i18n/messages";
import { guideNamed, saveGuide } from "@/lib/shop/guides";
import { guide } from "@/lib/shop/settings-schema";

export const POST = action(async (form, { shop, storefront, locale }) => {
  const t = guideMessages(locale);
  const draft = {
    slug: field(form, "slug"),
    name: field(form, "name"),
    words: commaList(field(form, "words")),
    giftIds: form.getAll("id"),
    only: form.has("only") || undefined,
  };
  const [issue] = guide.safeParse(draft).error?.issues ?? [];
  if (issue) return { problem: t("badGuide"), field: String(issue.path[0]) };
  const namesake = guideNamed(storefront.settings.guides ?? [], draft.name);
  if (namesake && namesake.slug !== draft.slug) return { problem: t("nameTaken"), field: "name" };
  await saveGuide(shop.db, draft, draft.slug);
  return { location: "/admin/guides?done=corrected" };
});
