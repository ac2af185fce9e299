import type { ToolView } from "../app-view";
import type { Check, Finding } from "./finding";
import { effectOf, effectOfName } from "./verbs";
import { affirmed, nameWords, wordSet, wordsOf } from "./words";

const HINTS = ["readOnlyHint", "destructiveHint", "openWorldHint"] as const;
const ARTICLES = wordSet("a an the all any");
const REACHES_OTHERS = /\b(?:send|post|publish) (?:e?mail|sms|message|tweet|invit)/;

export const checkHints: Check = ({ app }) => app.tools.flatMap((tool) => [...missing(tool), ...contradictory(tool)]);

function missing({ name, annotations = {} }: ToolView): Finding[] {
  const unset = HINTS.filter((hint) => annotations[hint] === undefined);
  if (unset.length === 0) return [];
  return [
    {
      rule: "missing-hint",
      where: name,
      problem: `It does not set ${unset.join(", ")}.`,
      fix: "Set all three to true or false in its annotations. A host assumes the worst, and asks the user each time.",
    },
  ];
}

function contradictory(tool: ToolView): Finding[] {
  const found = contradiction(tool);
  return found ? [{ rule: "contradictory-hint", where: tool.name, ...found }] : [];
}

function contradiction({
  name,
  description = "",
  annotations = {},
}: ToolView): Pick<Finding, "problem" | "fix"> | undefined {
  const { readOnlyHint, destructiveHint, openWorldHint } = annotations;
  const named = effectOfName(name);
  // "Deletes a note", or "Permanently deletes…": a description's opening verb is the tool's own. "Book titles…" has none.
  const [verb = "", next = ""] = wordsOf(affirmed(description)).filter((word) => !word.endsWith("ly"));
  const described = ARTICLES.has(next) || named !== "reads" ? effectOf(verb.replace(/s$/, "")) : undefined;
  const effect = [named, described].find((found) => found && found !== "reads") ?? named;

  if (readOnlyHint && destructiveHint) {
    return { problem: "It is marked both read-only and destructive.", fix: "Set the one that is untrue to false." };
  }
  if (readOnlyHint && effect && effect !== "reads") {
    return {
      problem: `It is marked read-only, but its ${effect === named ? "name" : "description"} says that it ${effect} something.`,
      fix: "Set readOnlyHint to false, so that the host asks first; or reword it, if it changes nothing.",
    };
  }
  if (destructiveHint === false && /^(?:delete|destroy|erase|purge|wipe)\b/.test(nameWords(name).join(" "))) {
    return { problem: "It deletes, but is marked as not destructive.", fix: "Set destructiveHint to true." };
  }
  if (destructiveHint && effect === "reads" && onlyReads(nameWords(name))) {
    return {
      problem: "It is marked destructive, but its name says that it only reads.",
      fix: "Set readOnlyHint to true and destructiveHint to false; or name it for what it changes.",
    };
  }
  if (openWorldHint === false && REACHES_OTHERS.test(nameWords(name).join(" "))) {
    return { problem: "It reaches other people, but is marked as closed-world.", fix: "Set openWorldHint to true." };
  }
  return undefined;
}

/** `get_note`, but neither `get_and_delete_note` nor `clear_list`. */
function onlyReads(words: string[]): boolean {
  return effectOf(words[0] ?? "") === "reads" && words.every((word) => (effectOf(word) ?? "reads") === "reads");
}
