import fc from "fast-check";
import { expect, test } from "vitest";
import { readChatRequest, writeChatRequest } from "@/components/widgets/chat-requests";
import { LANGUAGES } from "@/lib/contracts/language";
import { widgetMessages } from "@/tests/support/widget-messages";

test("a host without a model reads back any request, in any language", () => {
  const id = fc.string({ unit: "binary", minLength: 1 });
  const requests = fc.record({
    intent: fc.constantFrom("detail", "similar", "save", "order"),
    giftId: id,
    variantId: fc.option(id, { nil: undefined }),
  });
  fc.assert(
    fc.property(requests, fc.constantFrom(...LANGUAGES), (request, language) => {
      const t = widgetMessages(language);
      expect(readChatRequest(writeChatRequest(request, t), t)).toEqual(request);
    }),
    { seed: 1 },
  );
});

test.each(['She loves "Dune"', 'a stray " and "\\q"', '"two\nlines"', ""])(
  "%j is not a widget's request",
  (message) => {
    expect(readChatRequest(message, widgetMessages("en"))).toBeUndefined();
  },
);
