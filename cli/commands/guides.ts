import { Command } from "commander";
import { findGifts } from "@/lib/catalog/find-gifts";
import { UserError } from "@/lib/contracts/errors";
import { quote } from "@/lib/contracts/text";
import { guideNamed, guidePath, removeGuide, saveGuide } from "@/lib/shop/guides";
import { withShop } from "../with-shop";

export function command(): Command {
  const guides = new Command("guides").description("your own answers, whose gifts lead where a request fits");
  guides
    .command("set")
    .description("make a guide, or replace the one of that name")
    .argument("<name>", "what shoppers see it as")
    .argument("<ids...>", "its gifts, in order")
    .requiredOption("--for <words>", "occasions, recipients, interests or styles, with commas")
    .option("--only", "show no other gifts beside its own")
    .action(set);
  guides
    .command("list", { isDefault: true })
    .description("list the guides")
    .option("--json", "print JSON")
    .action(list);
  guides.command("remove").description("remove a guide").argument("<name>").action(remove);
  return guides;
}

function set(name: string, giftIds: string[], options: { for: string; only?: true }): Promise<void> {
  return withShop(
    async (shop) => {
      const found = await findGifts(shop.db, await shop.storefront(), giftIds);
      const unknown = giftIds.find((id) => !found.has(id));
      if (unknown !== undefined)
        throw new UserError(
          `No product has the id ${quote(unknown)}.`,
          "Nothing was saved. `giftgenius export` lists the ids.",
        );
      await saveGuide(shop.db, {
        name,
        giftIds,
        only: options.only,
        words: options.for.split(/[,、]/).flatMap((word) => word.trim() || []),
      });
      console.log(`Saved the guide ${quote(name)}.`);
    },
    { writes: true },
  );
}

function list({ json }: { json?: boolean }): Promise<void> {
  return withShop(
    async (shop) => {
      const {
        settings: { guides = [] },
        origin,
      } = await shop.storefront();
      const entries = guides.map((guide) =>
        [
          guide.name,
          `for:   ${guide.words.join(", ")}`,
          `gifts: ${guide.giftIds.join(", ")}${guide.only ? ", and no others" : ""}`,
          `page:  ${origin}${guidePath(guide)}`,
        ].join("\n  "),
      );
      console.log(json ? JSON.stringify(guides, null, 2) : entries.join("\n") || "There are no guides.");
    },
    { writes: false },
  );
}

function remove(name: string): Promise<void> {
  return withShop(
    async (shop) => {
      const guide = guideNamed((await shop.storefront()).settings.guides ?? [], name);
      if (!guide) throw new UserError(`No guide is named ${quote(name)}.`, "`giftgenius guides list` names them.");
      await removeGuide(shop.db, guide.slug);
      console.log(`Removed the guide ${quote(guide.name)}.`);
    },
    { writes: true },
  );
}
