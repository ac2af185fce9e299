import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { JsonSchemaType } from "@modelcontextprotocol/sdk/validation/types.js";
import { clip, quote } from "@/lib/contracts/text";
import { type AppView, modelTools, type ToolView } from "../app-view";
import { bestTool, type GoldenCase, NO_TOOL, turnsBefore } from "../golden/golden-set";
import type { Check, Finding } from "./finding";
import { fieldsOf } from "../schema-fields";
import { isGrammar, nameWords, rootOf, wordSet, wordsOf } from "./words";

/** A word is everyday when this many of the prompts that should call a tool use it: 2 of 10, 4 of 40, 5 of 100. */
function everydayCount(prompts: number): number {
  return Math.max(2, Math.sqrt(prompts) / 2);
}

/** Any request has these, whichever app it is for. */
const SMALL_TALK = wordSet(`
  actually also anything around best get give go good got great help know like likes look looking make max maybe need
  needs new next nice now ok okay see show something take tell thanks think today want wants week yes`);

export const checkVocabulary: Check = ({ app, golden }) => {
  if (!golden) return [];
  const cases = golden.cases.filter((one) => bestTool(one) !== NO_TOOL && one.language === golden.language);
  const used = new Set(wordsOf(allText(app)).map(rootOf));
  const missing = new Map<string, { word: string; cases: Set<GoldenCase> }>();
  for (const one of cases) {
    // A follow-up points at what the conversation brought up, which no description could know.
    const broughtUp = new Set(wordsOf(JSON.stringify(turnsBefore(one, golden))));
    for (const word of wordsOf(one.prompt).filter((word) => !broughtUp.has(word))) {
      const root = rootOf(word);
      if (word.length < 2 || isGrammar(word) || SMALL_TALK.has(word) || used.has(root)) continue;
      const entry = missing.get(root) ?? { word, cases: new Set() };
      entry.cases.add(one);
      missing.set(root, entry);
    }
  }
  return [...missing.values()]
    .filter((entry) => entry.cases.size >= everydayCount(cases.length))
    .map(({ word, cases: using }): Finding => {
      const tool = commonest([...using].map(bestTool));
      return {
        rule: "missing-word",
        where: tool,
        problem: `${using.size} golden prompts say ${quote(word)}, and no description does.`,
        fix: `Use ${quote(word)} in the description of ${tool}, or in an example for one of its inputs.`,
      };
    });
};

function allText(app: AppView): string {
  const ofTools = modelTools(app).flatMap(({ name, title, description, inputSchema }) => [
    ...nameWords(name),
    title,
    description,
    ...fieldsOf(inputSchema).flatMap((field) => [...nameWords(field.name), field.description, ...field.choices]),
  ]);
  return [app.name, app.description, app.instructions, ...ofTools].join(" ");
}

function commonest(names: string[]): string {
  const count = (name: string): number => names.filter((other) => other === name).length;
  return names.reduce((best, name) => (count(name) > count(best) ? name : best));
}

/** A set that has fallen behind the tools would blame the model for it. */
export const checkCases: Check = ({ app, golden }) => {
  if (!golden) return [];
  const checks = new Map(modelTools(app).map((tool) => [tool.name, argumentCheck(tool)]));
  return golden.cases.flatMap((one): Finding[] => {
    const unknown = one.tools.find((name) => name !== NO_TOOL && !checks.has(name));
    const problem = unknown
      ? `It expects ${unknown}, which the model is not offered.`
      : one.arguments && checks.get(bestTool(one))?.(one.arguments);
    const fix = "Bring the case up to date with the tools.";
    return problem ? [{ rule: "stale-case", where: `case ${one.id}`, problem, fix }] : [];
  });
};

function argumentCheck({ name, inputSchema }: ToolView): (args: object) => string | undefined {
  // A case gives only the key arguments, which need not be all the required ones.
  const { required, $schema, ...schema } = inputSchema;
  try {
    const validate = new AjvJsonSchemaValidator().getValidator(schema as JsonSchemaType);
    return (args) => {
      const { errorMessage } = validate(args);
      return errorMessage && `Its arguments do not fit ${name}: ${clip(errorMessage, 200)}.`;
    };
  } catch {
    return () => `Its arguments cannot be checked: the input schema of ${name} is not valid JSON Schema.`;
  }
}
