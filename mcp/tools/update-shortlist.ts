import { shortlist, updateShortlistInput } from "@/lib/contracts/shortlist";
import { updateShortlist as update } from "@/lib/shortlist/update-shortlist";
import { defineTool, SAVES } from "../define-tool";
import { shortlistText } from "../text/shortlist";

export const updateShortlist = defineTool({
  name: "update_shortlist",
  title: "Update the shortlist",
  description:
    "Use this when the shopper wants to save gifts for later, take some off their list, or share the list with " +
    "family. It gives a link to share. Not for buying: use create_gift_order.",
  input: updateShortlistInput,
  output: shortlist,
  hints: { ...SAVES, destructiveHint: true },
  status: { invoking: "Updating the shortlist…", invoked: "Updated the shortlist" },
  run: (input, { services, storefront, locale }) => update(services.db, storefront, input, locale),
  text: shortlistText,
});
