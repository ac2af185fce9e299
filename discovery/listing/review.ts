import type { Manifest } from "@/mcp/manifest";
import type { ToolView } from "../app-view";
import { ownGoldenSet } from "../golden/golden-set";

interface ReviewCase {
  description: string;
  prompt: string;
}

interface PositiveCase extends ReviewCase {
  tools_triggered: string;
  expected_behavior: string;
}

/** The golden cases that a reviewer is asked to try, and why the app must stay out of each. */
const NEGATIVE = {
  "en-poem": "Writing for an occasion is not gift shopping.",
  "en-gift-tax": "A question about tax only mentions gifts.",
  "en-wrapping": "Advice on wrapping needs no catalog.",
};

/** The directory wants exactly five that open the app and three that do not. They work on any catalog. */
export function reviewCases({ name, starters }: Manifest): { positive: PositiveCase[]; negative: ReviewCase[] } {
  const [first] = starters;
  const positive = [
    ...starters.map((prompt, index) => ({
      description: `Conversation starter ${index + 1}: gift ideas for a person.`,
      prompt,
      tools_triggered: "search_gifts, recommend_gifts",
      expected_behavior:
        "Cards show up to seven gifts in stock, each with a price and a reason, within any budget named.",
    })),
    {
      description: "Opening the app by name, with no one in mind.",
      prompt: `${name}, what does this shop sell?`,
      tools_triggered: "start_gift_session",
      expected_behavior: "A text answer says what the shop sells and at what prices, and asks who the gift is for.",
    },
    {
      description: "Ordering after a clear yes.",
      prompt: `${first} — then order the first one, in its first size or colour.`,
      tools_triggered: "search_gifts, recommend_gifts, create_gift_order",
      expected_behavior: "An order card shows the total and a link to check out outside the chat. Nothing is charged.",
    },
  ];
  const negative = Object.entries(NEGATIVE).flatMap(([id, description]) =>
    ownGoldenSet().cases.flatMap((one) => (one.id === id ? { description, prompt: one.prompt } : [])),
  );
  return { positive, negative };
}

const REASONS = {
  readOnlyHint: {
    true: "It only looks things up, and changes nothing that a user owns.",
    false: "It stores something for the user on the shop's server: a shortlist or a pending order.",
  },
  destructiveHint: {
    true: "It can take a gift off the user's list, or is the first step of a purchase, so the host should ask first. It takes no money and holds no stock.",
    false: "It only reads or adds, and it deletes, overwrites and spends nothing.",
  },
  openWorldHint: {
    true: "Its result leads to a checkout outside the chat, where the merchant and a payment provider take part.",
    false: "It uses only this shop's own data, and contacts no one.",
  },
};

/** The portal may ask for a justification of each hint. */
export function hintNotes(tools: readonly ToolView[]): string {
  const sections = tools.map(({ name, annotations }) => {
    const hints = (Object.keys(REASONS) as (keyof typeof REASONS)[]).map((hint) => {
      const value = annotations?.[hint] ? "true" : "false";
      return `- \`${hint}: ${value}\`. ${REASONS[hint][value]}`;
    });
    return `## ${name}\n\n${hints.join("\n")}\n`;
  });
  return ["# Why each tool has its hints\n", ...sections].join("\n");
}
