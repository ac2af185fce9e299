import { quote } from "@/lib/contracts/text";
import { isReadOnly, type ToolView } from "../app-view";
import type { Check, Finding } from "./finding";
import { fieldsOf } from "../schema-fields";
import { affirmed, nameWords } from "./words";

interface Ability {
  /** As a listing promises it. */
  promise: RegExp;
  /** As a tool that does it would say. */
  proof: RegExp;
  writes?: true;
}

/** Most of these verbs are nouns too ("a book", "an order"), so a promise is the verb with its object. */
const OBJECT = "(?:an?|the|your|their|it|them|any)\\b";
const promising = (verbs: string, others = "(?!)"): RegExp =>
  new RegExp(`(?<!\\b(?:an?|the|your|of|in|each|every) )\\b(?:(?:${verbs})s? ${OBJECT}(?: [\\w-]+)?|${others})`);

const ABILITIES: readonly Ability[] = [
  {
    promise: promising(
      "buy|order|purchase|pay for",
      "check ?out\\b(?! (?:our|the))|places? (?:an |your )?orders?|and (?:order|buy|pay)\\b",
    ),
    proof: /\b(?:order|buy|purchas|checkout|cart|pay)/,
    writes: true,
  },
  {
    promise: promising("book|reserve", "(?:book|reserve)s? (?:flights|hotels|tables|tickets|rooms|appointments)"),
    proof: /\b(?:book|reserv)/,
    writes: true,
  },
  {
    promise: promising("send|e-?mail", "sends? (?:e-?mails|messages|gifts|cards|invit\\w+)"),
    proof: /\b(?:send|e-?mail|deliver|messag)/,
    writes: true,
  },
  {
    promise: promising("cancel", "cancels? (?:orders|bookings|subscriptions)"),
    proof: /\b(?:cancel|delet)/,
    writes: true,
  },
  {
    promise: promising("refund", "(?:get|issues?|requests?|handles?|process(?:es)?) (?:a )?(?:refunds?|returns)"),
    proof: /\brefund|\breturns? (?:request|label)/,
    writes: true,
  },
  {
    promise: promising("save|bookmark", "wish ?lists?"),
    proof: /\b(?:sav|wish|shortlist|bookmark|favou?rit|add|creat|stor)/,
    writes: true,
  },
  {
    promise: promising("schedule", "reminds? you|reminders?"),
    proof: /\b(?:schedul|remind|calendar|event)/,
    writes: true,
  },
  {
    promise: promising(
      "track",
      "tracks? (?:orders|parcels|packages|deliver\\w+|shipments)|(?:order|parcel|package|delivery) tracking",
    ),
    proof: /\b(?:track|status)/,
  },
  { promise: /\bcompar(?:es?|ing|isons?)\b(?: [\w-]+)?/, proof: /\b(?:compar|differ|side by side)/ },
  { promise: /\btranslat(?:es?|ing|ions?)\b/, proof: /\btranslat/ },
  { promise: /\bgift[- ]?wrap\w*/, proof: /\bwrap/ },
  { promise: /\bprice (?:alerts?|drops?)|\bnotif(?:y|ies) you/, proof: /\b(?:alert|notif|watch)/ },
];

export const checkPromises: Check = ({ app, listing = "" }) => {
  const deeds = app.tools.map((tool) => ({ text: deedsOf(tool), mayWrite: !isReadOnly(tool) }));
  const isKept = ({ proof, writes }: Ability): boolean =>
    deeds.some(({ text, mayWrite }) => proof.test(text) && (mayWrite || !writes));
  const unkept = ABILITIES.filter((ability) => !isKept(ability));

  // Instructions mostly tell the model what to do; only their opening says what the app does.
  const [opening = ""] = app.instructions.split(/(?<=[.!?])\s/);
  return Object.entries({ app: `${app.description}\n${opening}`, listing }).flatMap(([where, text]) =>
    unkept.flatMap(({ promise, writes }): Finding[] => {
      const words = promise.exec(affirmed(text))?.[0];
      if (!words) return [];
      return [
        {
          rule: "unkept-promise",
          where,
          problem: `It promises ${quote(words)}, but no tool${writes ? " that writes" : ""} says that it does so.`,
          fix: "Take the promise out, add the tool, or say so in the description of the tool that does it.",
        },
      ];
    }),
  );
};

function deedsOf({ name, title = "", description = "", inputSchema }: ToolView): string {
  const names = [name, ...fieldsOf(inputSchema).flatMap((field) => [field.name, ...field.choices])];
  return affirmed([title, description, names.flatMap(nameWords).join(" ")].join(".\n"));
}
