import { modelBytes, modelTools } from "../app-view";
import { checkAppDescription, checkTone, checkToolDescriptions } from "./descriptions";
import { checkInputs, checkOutputs } from "./fields";
import { type Check, type Finding, type LintSubject, SEVERITIES } from "./finding";
import { checkCases, checkVocabulary } from "./golden-fit";
import { checkHints } from "./hints";
import { checkPromises } from "./promises";
import { checkCatchAlls, checkOverlaps } from "./scope";

const CHECKS: readonly Check[] = [
  checkAppDescription,
  checkToolDescriptions,
  checkCatchAlls,
  checkOverlaps,
  checkInputs,
  checkOutputs,
  checkTone,
  checkHints,
  checkPromises,
  checkVocabulary,
  checkCases,
];

export interface LintReport {
  app: string;
  tools: number;
  modelBytes: number;
  errors: number;
  warnings: number;
  findings: (Finding & { severity: "error" | "warning" })[];
}

export function lint(subject: LintSubject): LintReport {
  const { app } = subject;
  const found = CHECKS.flatMap((check) => check(subject));
  const findings = found.map((finding) => ({ severity: SEVERITIES[finding.rule], ...finding }));
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const size = { tools: modelTools(app).length, modelBytes: modelBytes(app) };
  return { app: app.name, ...size, errors, warnings: findings.length - errors, findings };
}

export function lintText({ app, tools, modelBytes, errors, warnings, findings }: LintReport): string {
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const verdict = findings.length > 0 ? `${counted(errors, "error")}, ${counted(warnings, "warning")}` : "No findings";
  return [
    ...findings.map(
      ({ severity, rule, where, problem, fix }) => `${severity} ${rule}: ${where}\n  ${problem}\n  Fix: ${fix}\n`,
    ),
    `${app}: ${counted(tools, "tool")}, ${modelBytes.toLocaleString("en")} bytes for the model to read. ${verdict}.`,
  ].join("\n");
}
