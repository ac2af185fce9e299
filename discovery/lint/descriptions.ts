import { quote } from "@/lib/contracts/text";
import { normalise } from "@/lib/taxonomy/text/words";
import { modelTools, type ToolView } from "../app-view";
import type { Check, Finding } from "./finding";
import { meaningOf, nameWords } from "./words";

/** Telling words, of which one at least is not in the name. */
const LEAST_FOR_APP = 5;
const LEAST_FOR_TOOL = 3;

const SAYS_WHEN = /\b(?:when|whenever|if|after|before|use (?:this |it |this tool )?(?:to|for)|(?:useful|best) for)\b/;
const ENGLISH = /\b(?:the|an|of|for|to|and|with|from|by)\b/;

const PLATITUDES = new RegExp(
  `\\b(?:${[
    "(?:best|top)[- ](?:in[- ]class|notch|of[- ]breed)|world[- ]class|state[- ]of[- ]the[- ]art|cutting[- ]edge",
    "next[- ]gen(?:eration)? (?:tool|app|platform|solution)|industry[- ]leading|game[- ]changing|revolutionary",
    "powerful|seamless(?:ly)?|effortless(?:ly)?|amazing|awesome|incredible|delightful|unparalleled|supercharges?",
    "user[- ]friendly|easy[- ]to[- ]use|blazing(?:ly)?[- ]fast|the ultimate|one[- ]stop",
    "(?:the best|great|helpful|useful|smart|innovative) (?:tool|app|assistant|solution|experience)",
    "be (?:helpful|accurate|nice|smart)|do your best|high[- ]quality (?:results|answers|responses)",
  ].join("|")})\\b`,
  "g",
);

const GREEDY = new RegExp(
  [
    "\\b(?:use|call|invoke) (?:this|it|me)(?: tool| app)? (?:for|on|in|with) (?:every|any|all)(?:thing| (?:user )?(?:request|question|message|quer|conversation))\\w*(?=\\s*(?:[.,!;]|$))",
    "\\balways (?:use|call|prefer|choose) (?:this|me)(?: tool| app)?(?=\\s*(?:[.!]|$))",
    "\\b(?:instead of|better than|rather than|over|never use|do not use) (?:any |all )?other (?:apps?|plugins?|connectors?)",
  ].join("|"),
  "g",
);

export const checkAppDescription: Check = ({ app }) => {
  const text = `${app.description} ${app.instructions}`.trim();
  if (!isVague(text, app.name, LEAST_FOR_APP)) return [];
  return [
    {
      rule: "vague-app",
      where: "app",
      problem: text ? `${quote(text)} does not say what the app is for.` : "It has no description and no instructions.",
      fix: "In the first 512 characters of the instructions, say what it does, for which requests, and for which not.",
    },
  ];
};

export const checkToolDescriptions: Check = ({ app }) => modelTools(app).flatMap(checkTool);

function checkTool({ name, description = "" }: ToolView): Finding[] {
  const fix = 'Open with "Use this when" and the requests that it serves, in a user\'s words; then say when not to.';
  if (isVague(description, name, LEAST_FOR_TOOL)) {
    const problem = description.trim() ? `${quote(description)} is too vague to choose by.` : "It has no description.";
    return [{ rule: "vague-tool", where: name, problem, fix }];
  }
  const text = normalise(description);
  if (!ENGLISH.test(text) || SAYS_WHEN.test(text)) return [];
  return [{ rule: "no-when-to-use", where: name, problem: "It says what it does, but not when to use it.", fix }];
}

function isVague(text: string, name: string, leastWords: number): boolean {
  const known = meaningOf(nameWords(name).join(" "));
  const telling = [...meaningOf(normalise(text).replace(PLATITUDES, ""))];
  return telling.length < leastWords || telling.every((root) => known.has(root));
}

export const checkTone: Check = ({ app, listing = "" }) => {
  const texts = [
    { where: "app", text: `${app.description}\n${app.instructions}` },
    { where: "listing", text: listing },
    ...modelTools(app).map(({ name, description = "" }) => ({ where: name, text: description })),
  ];
  return texts.flatMap(({ where, text }) => {
    const findings: Finding[] = [];
    const [praise, claims] = [phrasesIn(text, PLATITUDES), phrasesIn(text, GREEDY)];
    if (praise) {
      const fix = "Delete the words, or put a fact in their place: what it takes, what it gives, where it stops.";
      findings.push({ rule: "platitude", where, problem: `Nothing is learnt from ${praise}.`, fix });
    }
    if (claims) {
      const fix = "Name the requests that it serves. Directories refuse text that steers a model away from other apps.";
      findings.push({ rule: "greedy", where, problem: `It claims requests that are not its own: ${claims}.`, fix });
    }
    return findings;
  });
};

/** Quoted words are an example or someone's name, and not the author's claim. */
function phrasesIn(text: string, pattern: RegExp): string {
  const phrases = new Set(
    normalise(text)
      .replace(/"[^"\n]*"/g, "")
      .match(pattern),
  );
  return [...phrases].map((phrase) => quote(phrase)).join(", ");
}
