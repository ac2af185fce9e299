import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { ideas } from "@/components/bridge/results";
import { widgetAbilities } from "@/components/preview/conversation/widget-abilities";
import { showIdeas } from "@/components/widgets/state/views";
import { answersFrom, criteriaOf } from "@/components/widgets/wizard/answers";
import { startShop } from "@/tests/support/shop";
import { openChat } from "./chat";

const BROTHER = "A gift for my brother, 25, who likes football and board games, up to $50";

let shop: Awaited<ReturnType<typeof startShop>>;
beforeAll(async () => {
  shop = await startShop();
});

async function afterBrother() {
  const chat = await openChat(shop);
  return { ...chat, first: await chat.say(BROTHER) };
}

test.each([
  ["in 30 days", { neededBy: expect.stringMatching(/^\d{4}-/) as string, budget: { max: 50 } }],
  ["at least $40", { budget: { min: 40, max: 50 } }],
  ["at least $60", { budget: { min: 60 } }],
  ["6 people, $240 in total", { quantity: 6, budget: { max: 40 } }],
  ["he lives in Canada", { recipient: { country: "CA", age: 25 } }],
  ["only board games", { kinds: ["board games"] }],
  ["something more expensive", { budget: { min: expect.any(Number) as number, max: 50 } }],
  ["pricier, and he lives in Canada", { budget: { min: expect.any(Number) as number }, recipient: { country: "CA" } }],
  ["not the first one, and no nuts", { avoid: ["nuts"], excludeIds: [expect.any(String) as string] }],
  ["he already owns number 3", { excludeIds: [expect.any(String) as string] }],
  ["he has the second one already", { excludeIds: [expect.any(String) as string] }],
])("%s changes the request", async (message, change) => {
  expect((await (await afterBrother()).say(message)).args).toMatchObject(change);
});

test.each([
  ["he wears size 10", "Not understood: “size 10”"],
  ["12", "I did not follow"],
  ["now for Sam, who likes yoga", "I changed nothing"],
  ["order the first and the second one", "I changed nothing"],
  ["save the first one for Dad", "I saved nothing"],
  ["save the first one for Sam", "I saved nothing"],
  ["save 2 for Dad", "I saved nothing"],
  ["order 1 and 2", "I changed nothing"],
  ["next, Anna: she loves tea", "I changed nothing"],
  ["and for Sam, who likes yoga", "I changed nothing"],
])("%s changes nothing, and the answer says so", async (message, answer) => {
  const { say, transcript } = await afterBrother();
  const before = transcript.get().situation;
  expect(await say(message)).toMatchObject({ tool: undefined, text: expect.stringContaining(answer) as string });
  expect(transcript.get().situation).toEqual(before);
});

test("numbers name gifts to compare, and a gift that he has goes away", async () => {
  const { say, first } = await afterBrother();
  const ids = first.cards.map(({ id }) => id);
  expect((await say("compare 1, 2 and 3")).args).toMatchObject({ giftIds: ids.slice(0, 3) });
  expect(await say("he already has the first one")).toMatchObject({
    tool: "recommend_gifts",
    args: { excludeIds: [ids[0]] },
  });
});

test("neither a size nor a date is taken for a quantity", async () => {
  const { say } = await openChat(shop);
  const [{ title } = { title: "" }] = (await say("only board games")).cards;
  expect((await say(`order 2 of the first one`)).data).toMatchObject({ lines: [{ title, quantity: 2 }] });
  expect(await say("order the first one, size 10")).toMatchObject({
    text: expect.stringContaining("Not understood: “size 10”") as string,
    data: { lines: [{ quantity: 1 }] },
  });
  expect((await say("order the first one in 20 days")).data).toMatchObject({
    lines: [{ quantity: 1 }],
    deliverOn: expect.any(String) as string,
  });
});

test("no card games leaves the board games", async () => {
  const { say } = await openChat(shop);
  await say("he likes board games");
  const { cards, args } = await say("no card games");
  expect(args).toMatchObject({ segments: ["board_games"], avoid: ["card games"] });
  expect(cards.length).toBeGreaterThan(2);
  expect(cards.map(({ title }) => title).join()).not.toMatch(/card game/i);
});

test("the request's date and country reach the order", async () => {
  const { say, conversation, lastAnswer } = await afterBrother();
  const { args } = await say("he lives in Canada, and it must arrive in 30 days");
  await conversation.send("Order", { verb: "order", pick: { giftId: "soccer-ball", variantId: "soccer-ball-5" } });
  expect(lastAnswer()).toMatchObject({ args: { country: "CA" }, data: { deliverOn: args?.neededBy } });
});

test("across messages, wizard steps and filter changes, an exclusion stays until it is removed", async () => {
  const messages = [
    "make it $30",
    "cheaper",
    "more ideas",
    "a gift for a tea lover",
    "chess instead",
    "no alcohol",
    "similar",
    "my wife thinks he likes golf",
    "now for Sam, who likes yoga",
    "25",
  ];
  const step = fc.oneof(
    fc.record({ say: fc.constantFrom(...messages) }),
    fc.record({
      wizard: fc.record({
        relationship: fc.constantFrom("", "mother"),
        avoid: fc.constantFrom("", "wool"),
        budget: fc.constantFrom("", "80"),
      }),
      at: fc.nat(),
    }),
    fc.record({
      filter: fc.constantFrom({ delivery: "physical" }, { budget: undefined }, { segments: [] }),
      at: fc.nat(),
    }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 5 }), async (steps) => {
      const { say, transcript, conversation } = await afterBrother();
      await say("he is allergic to nuts");
      const widgets = () =>
        transcript
          .get()
          .entries.flatMap((entry) =>
            entry.kind === "call" && entry.call.result.structuredContent?.items ? entry : [],
          );
      // Any widget may be used, those from before the allergy was named too.
      async function useWidget(at: number, change: (view: ReturnType<typeof showIdeas>) => object) {
        const { id, call } = widgets().at(at % widgets().length)!;
        const { giftId, ...args } = change(showIdeas(ideas(call.result.structuredContent))) as Record<string, unknown>;
        const result = await widgetAbilities(id, transcript, conversation, []).callTool("recommend_gifts", args);
        expect(result.isError).toBeFalsy();
      }
      for (const each of steps) {
        if ("say" in each) await say(each.say);
        else if ("filter" in each) await useWidget(each.at, ({ criteria }) => ({ ...criteria, ...each.filter }));
        else
          await useWidget(each.at, (view) =>
            criteriaOf({ ...answersFrom(view, undefined, false), ...each.wizard }, "USD"),
          );
        expect(transcript.get().situation.request?.avoid).toContain("nuts");
      }
      await say("make it $45");
      await useWidget(-1, ({ criteria }) => ({ ...criteria, avoid: [] }));
      expect(transcript.get().situation.request?.avoid).toBeUndefined();
    }),
    { seed: 17, numRuns: 20 },
  );
});
