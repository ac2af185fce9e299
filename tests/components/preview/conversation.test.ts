import { beforeAll, describe, expect, test, vi } from "vitest";
import { widgetAbilities } from "@/components/preview/conversation/widget-abilities";
import { writeChatRequest } from "@/components/widgets/chat-requests";
import { startShop } from "@/tests/support/shop";
import { widgetMessages } from "@/tests/support/widget-messages";
import { openChat } from "./chat";

const BROTHER = "A gift for my brother, 25, who likes football and board games, up to $50";

let shop: Awaited<ReturnType<typeof startShop>>;
beforeAll(async () => {
  shop = await startShop();
});

async function afterBrother(locale = "en") {
  const chat = await openChat(shop, locale);
  const first = await chat.say(BROTHER);
  return { ...chat, first, ids: first.cards.map(({ id }) => id) };
}

describe("describing someone", () => {
  test("a complete request gets cards at once, and no question", async () => {
    const { cards, text, buttons } = await (await openChat(shop)).say("a gift for a gardener, up to $50");
    expect(cards.length).toBeGreaterThanOrEqual(5);
    expect(cards.every(({ price }) => price.amount <= 50)).toBe(true);
    expect(text).not.toContain("?");
    expect(buttons).toEqual(["Cheaper", "Similar", "Compare", "More ideas"]);
  });

  test("each message refines the request so far", async () => {
    const { say } = await afterBrother();
    await say("no alcohol");
    await say("he is allergic to nuts");
    await say("he also likes chess");
    const { args, text } = await say("make it $30");
    expect(args).toMatchObject({
      segments: ["football_fan", "board_games", "chess"],
      avoid: ["alcohol", "nuts"],
      budget: { max: 30, currency: "USD" },
      recipient: { age: 25, relationship: "brother" },
    });
    expect(text).toContain("Left out: alcohol and tree nuts.");
  });

  test("a missing budget is asked for once, beside the cards", async () => {
    const { say } = await openChat(shop);
    const first = await say("my mum loves gardening");
    expect(first.cards).not.toEqual([]);
    expect(first.text).toContain("What is your budget?");
    expect((await say("no nuts")).text).not.toContain("budget?");
    expect((await say("35")).args).toMatchObject({ segments: ["gardening"], budget: { max: 35, currency: "USD" } });
  });

  test.each(["no budget", "I don't know"])("%s is an answer too", async (answer) => {
    const { say } = await openChat(shop);
    expect((await say("my mum loves gardening")).buttons).toContain("No limit");
    const { text, buttons } = await say(answer);
    expect(text).toContain("Any price");
    expect(buttons).not.toContain("No limit");
  });

  test("a number is a child's age when that was asked, and then the budget", async () => {
    const { say } = await openChat(shop);
    expect((await say("a gift for my daughter")).text).toContain("How old");
    await say("8");
    expect((await say("15")).args).toMatchObject({ recipient: { age: 8 }, budget: { max: 15 } });
  });

  test.each([
    ["now something for my mum who loves tea", undefined],
    ["buy a gift for a tea lover", ["alcohol"]],
  ])("%s starts afresh, and keeps the exclusions %j", async (message, avoid) => {
    const { say } = await afterBrother();
    await say("no alcohol");
    const { tool, args, text } = await say(message);
    expect({ tool, segments: args?.segments }).toEqual({ tool: "recommend_gifts", segments: ["tea"] });
    expect(JSON.stringify(args)).not.toMatch(/budget|25/);
    expect(args?.avoid).toEqual(avoid);
    expect(text).toContain("Starting afresh");
  });

  test("someone who is only quoted does not become the recipient", async () => {
    const { args } = await (await afterBrother()).say("my wife says no alcohol");
    expect(args).toMatchObject({ avoid: ["alcohol"], recipient: { relationship: "brother", gender: "male" } });
  });

  test("words that mean nothing get a question, and words for a product get the product", async () => {
    const { say } = await openChat(shop);
    for (const message of ["hello", "qzxv"]) {
      expect(await say(message)).toMatchObject({
        tool: undefined,
        text: expect.stringContaining("Who is the gift for"),
      });
    }
    expect((await say("lamp")).cards[0]?.title).toMatch(/lamp/i);
  });
});

describe("buttons", () => {
  test("Cheaper lowers the prices until nothing is cheaper, and then keeps the request", async () => {
    const { press, say, first } = await afterBrother();
    const dearest = (cards: typeof first.cards) => Math.max(...cards.map(({ price }) => price.amount));
    let shown = first;
    let next = await press("Cheaper");
    expect(next.cards).not.toEqual([]);
    for (; next.cards.length > 0; shown = next, next = await press("Cheaper")) {
      expect(dearest(next.cards)).toBeLessThan(dearest(shown.cards));
    }
    expect(next.text).toContain("Nothing cheaper");
    expect((await say("no alcohol")).args?.budget).toEqual(shown.args?.budget);
  });

  test("Similar keeps the filters", async () => {
    const { say, press } = await afterBrother();
    const { cards } = await say("no alcohol");
    expect(await press("Similar")).toMatchObject({
      tool: "similar_gifts",
      args: { giftId: cards[0]?.id, avoid: ["alcohol"], budget: { max: 50 } },
    });
  });

  test("More ideas repeats none", async () => {
    const { press, ids } = await afterBrother();
    const { cards } = await press("More ideas");
    expect(cards).not.toEqual([]);
    expect(cards.filter(({ id }) => ids.includes(id))).toEqual([]);
  });
});

describe("pointing at gifts", () => {
  test.each([
    ["en", "compare the first two", [0, 1]],
    ["en", "compare 1 and 3", [0, 2]],
    ["en", "compare", [0, 1, 2]],
    ["fr", "comparer le premier et le troisième", [0, 2]],
    ["de", "vergleiche die ersten drei", [0, 1, 2]],
    ["es", "comparar el segundo y el cuarto", [1, 3]],
    ["ru", "сравни первый и второй", [0, 1]],
    ["ja", "2番目と3番目を比較", [1, 2]],
  ])("%s: %s", async (locale, message, places) => {
    const { say, ids } = await afterBrother(locale);
    expect(await say(message)).toMatchObject({ tool: "compare_gifts", args: { giftIds: places.map((at) => ids[at]) } });
  });

  test("a gift can be named by its title, saved and taken off again", async () => {
    const { say, first } = await afterBrother();
    const { id, title } = first.cards[1]!;
    expect((await say(`save the ${title}`)).data).toMatchObject({ shortlist: [{ giftId: id }] });
    expect((await say("show my shortlist")).data).toMatchObject({ shortlist: [{ giftId: id }] });
    expect((await say("remove it")).data).toMatchObject({ shortlist: [] });
  });

  test("a gift that is turned down stays away", async () => {
    const { say, ids } = await afterBrother();
    await say("not the first one");
    expect((await say("make it $60")).cards.map(({ id }) => id)).not.toContain(ids[0]);
  });

  test("similar to one of them, under another budget", async () => {
    const { say, ids } = await afterBrother();
    expect((await say("similar to the last one under $40")).args).toMatchObject({
      giftId: ids.at(-1),
      budget: { max: 40 },
    });
  });
});

describe("ordering", () => {
  async function openGameShop() {
    const games = await startShop(
      "id,title,price,currency,variant_id,options",
      "chess,Chess board game,30,USD,small,Size=Small",
      "chess,Chess board game,40,USD,large,Size=Large",
      'go,"Go board game"" (title ""x""): variantId ""large",20,USD,,',
    );
    const chat = await openChat(games);
    await chat.say("board games, up to $50");
    return { ...chat, games, widget: widgetAbilities("", chat.transcript, chat.conversation, []) };
  }

  test("neither the gift nor its size is guessed", async () => {
    const { say, press } = await openGameShop();
    expect(await say("order that one")).toMatchObject({ tool: undefined, text: "Which one do you mean?" });
    expect((await press("Chess board game")).text).toContain("Choose one first");
    expect((await press("Size: Large")).data).toMatchObject({ status: "pending", total: { amount: 40 } });
  });

  test("that one is the gift that the widget says is on screen, whatever its title holds", async () => {
    const { say, widget, lastAnswer } = await openGameShop();
    const { title } = lastAnswer().cards.find(({ id }) => id === "go")!;
    widget.tellModel(`Looking at giftId "go" (title ${JSON.stringify(title)}): no variant chosen yet.`);
    expect((await say("order 3 of that one")).args).toEqual({ giftId: "go", quantity: 3 });
  });

  test("a refusal orders nothing", async () => {
    const { say, widget, transcript } = await openGameShop();
    widget.tellModel('Looking at giftId "chess" (title "Chess board game"): variantId "small", 30 USD.');
    expect((await say("I don't want to order that")).cards.map(({ id }) => id)).toEqual(["go"]);
    expect(transcript.get().calls.map(({ name }) => name)).not.toContain("create_gift_order");
  });

  test("what a widget asks for in chat is done, in any language", async () => {
    const { widget, lastAnswer } = await openGameShop();
    widget.say(writeChatRequest({ intent: "order", giftId: "chess", variantId: "small" }, widgetMessages("en")));
    await expect.poll(() => lastAnswer().data, { timeout: 20_000 }).toMatchObject({ total: { amount: 30 } });
  });
});

describe("when things go wrong", () => {
  test("a message that got no answer can be sent again", async () => {
    const { say, press } = await afterBrother();
    const working = fetch;
    vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
    expect((await say("make it $30")).text).toBe("The shop did not answer.");
    vi.stubGlobal("fetch", working);
    expect((await press("Try again")).args).toMatchObject({ budget: { max: 30 } });
  });

  test("a session that has ended gives way to a new one", async () => {
    const { say, transcript, ids } = await afterBrother();
    transcript.note({ sessionId: "ended" });
    expect((await say("save the first")).data).toMatchObject({ shortlist: [{ giftId: ids[0] }] });
  });

  test("a refusal is put in the shopper's language, with no word of tools", async () => {
    const { conversation, lastAnswer } = await openChat(shop, "fr");
    await conversation.send("Commander", { verb: "order", pick: { giftId: "paella-pan" } });
    expect(lastAnswer().text).toBe("Ce cadeau est épuisé. Changez de cadeau ou d’option.");
  });

  test("messages typed ahead are answered in order", async () => {
    const { say } = await openChat(shop);
    const [, last] = await Promise.all([say(BROTHER), say("make it $20")]);
    expect(last.args).toMatchObject({ recipient: { relationship: "brother" }, budget: { max: 20 } });
  });
});
