import { modelTools, type ToolView } from "../app-view";
import type { Check, Finding } from "./finding";
import { type Field, fieldsOf } from "../schema-fields";
import { isGrammar, nameWords, wordsOf } from "./words";

const INTERNAL_NAME =
  /^(?:debug(?: mode| flag| level)?|internal .+|(?:trace|correlation|tenant|shard|partition)(?: id| key)|shard|(?:api|secret|access|auth) (?:key|token)|password|feature flags?|(?:db|database) (?:host|url|connection)|cache (?:key|buster))$/;
const INTERNAL_TEXT =
  /\b(?:internal(?: use| only)|used internally|for (?:debugging|testing) only|do not (?:set|use|pass)(?: this)?\s*(?:\.|$))|^internal\b/i;

const HOARDING_NAME =
  /^(?:(?:full |entire |raw )?(?:chat|conversation)(?: history| log| transcript| context)|(?:full|entire) (?:chat|conversation)|(?:extra|additional|other|misc) (?:data|info|context|stuff|params)|misc|reserved|unused)$/;
const HOARDING_TEXT =
  /\b(?:just in case|in case (?:it|we|they)\b|future use|for (?:the )?future\s*(?:\.|$)|(?:currently|yet) unused|not (?:currently |yet )?used\s*(?:\.|$|yet)|(?:might|may) be (?:useful|needed)|anything else)|^(?:unused|ignored|reserved)\s*(?:[.,;]|$)/i;
const GRAB_BAG = /^(?:extras?|meta|metadata|context|options|params|data|payload)$/;
/** A description this long says what an open object is for. */
const EXPLAINED_WORDS = 6;
const MOST_NAMED = 6;

export const checkInputs: Check = ({ app }) =>
  modelTools(app).flatMap(({ name, inputSchema }) =>
    fieldsOf(inputSchema).flatMap((field) =>
      faultsOf(field).map((fault) => ({ ...fault, where: `${name}.${field.path}` })),
    ),
  );

function faultsOf(field: Field): Omit<Finding, "where">[] {
  const name = nameWords(field.name).join(" ");
  const isGrabBag = field.isOpenObject && GRAB_BAG.test(name) && wordsOf(field.description).length < EXPLAINED_WORDS;
  const faults: Omit<Finding, "where">[] = [];
  if (INTERNAL_NAME.test(name) || /^_(?!id$)/.test(field.name) || INTERNAL_TEXT.test(field.description)) {
    faults.push({
      rule: "internal-input",
      problem: "No user's words can fill it, so a model will invent a value.",
      fix: "Take it out of the schema, and set it on the server or take it from the connection.",
    });
  } else if (HOARDING_NAME.test(name) || HOARDING_TEXT.test(field.description) || isGrabBag) {
    faults.push({
      rule: "just-in-case-input",
      problem: "It collects what the task does not need.",
      fix: "Remove it, or replace it with named fields for the facts that the tool uses.",
    });
  }
  if (!isDescribed(field)) {
    faults.push({
      rule: "undescribed-input",
      problem: field.description ? "Its description adds nothing to its name." : "It has no description.",
      fix: "Say what it means and in what form or unit, with an example.",
    });
  }
  return faults;
}

function isDescribed({ name, description }: Field): boolean {
  const own = nameWords(name);
  return wordsOf(description).some((word) => !own.includes(word) && (!isGrammar(word) || /\d/.test(word)));
}

export const checkOutputs: Check = ({ app }) => modelTools(app).flatMap(checkOutput);

function checkOutput({ name, outputSchema }: ToolView): Finding[] {
  const fields = outputSchema ? fieldsOf(outputSchema) : [];
  if (fields.length === 0 && !outputSchema?.description) {
    const problem = outputSchema ? "Its output schema names no field." : "It has no output schema.";
    const fix = "Declare an outputSchema with described fields, and return structuredContent that fits it.";
    return [{ rule: "no-output-schema", where: name, problem, fix }];
  }
  const bare = fields.filter(({ description }) => !description).map(({ path }) => path);
  if (bare.length === 0) return [];
  const more = bare.length > MOST_NAMED ? ` and ${bare.length - MOST_NAMED} more` : "";
  return [
    {
      rule: "undescribed-output",
      where: name,
      problem: `Its output has no description for ${bare.slice(0, MOST_NAMED).join(", ")}${more}.`,
      fix: "Describe each field: its unit, what empty means, and which tool takes it next.",
    },
  ];
}
