import { shortlist, updateShortlistInput } from "@/lib/contracts/shortlist";
import { updateShortlist } from "@/lib/shortlist/update-shortlist";
import { defineTool, SAVES } from "../define-tool";
import { shortlistText } from "../text/shortlist";

/** A host asks for approval before `update_shortlist`, which can remove. This one only adds, so a heart needs none. */
export const saveGift = defineTool({
  name: "save_gift",
  title: "Save a gift",
  description: "Use this when the shopper taps Save in a widget. Not for a model: use update_shortlist.",
  input: updateShortlistInput.omit({ remove: true }),
  output: shortlist,
  hints: SAVES,
  widgetsOnly: true,
  status: { invoking: "Saving the gift…", invoked: "Saved the gift" },
  run: (input, { services, storefront, locale }) => updateShortlist(services.db, storefront, input, locale),
  text: shortlistText,
});
