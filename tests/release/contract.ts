import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { z } from "zod";
import { environmentVariables } from "@/lib/platform/environment-schema";
import { merchantSettings } from "@/lib/shop/settings-schema";
import { TOOLS } from "@/mcp/tools";
import { WIDGETS } from "@/mcp/widgets";
import { ROOT } from "../support/scratch";
import type { Contract, Schema } from "./breaks";

/** All that the product offers to a program, read from the source. */
export async function currentContract(): Promise<Contract> {
  return {
    names: [
      ...routes(),
      ...(await commands()),
      ...Object.keys(environmentVariables.shape).map((name) => `variable ${name}`),
      ...Object.values(WIDGETS).flatMap(({ uris }) => uris.map((uri) => `resource ${uri}`)),
    ].sort(),
    inputs: {
      ...Object.fromEntries(TOOLS.map(({ name, input }) => [name, schemaOf(input, "input")])),
      settings: schemaOf(merchantSettings, "input"),
    },
    outputs: Object.fromEntries(TOOLS.map(({ name, output }) => [name, schemaOf(output, "output")])),
  };
}

/** Without the wording, which is free to change. */
function schemaOf(schema: z.ZodType, io: "input" | "output"): Schema {
  const isWording = (key: string, value: unknown) => key === "description" && typeof value === "string";
  return JSON.parse(
    JSON.stringify(z.toJSONSchema(schema, { io }), (key, value) => (isWording(key, value) ? undefined : value)),
  );
}

/** The console's inner pages and forms are for people, not programs. */
function routes() {
  const files = readdirSync(path.join(ROOT, "app"), { recursive: true, encoding: "utf8" });
  return files.flatMap((file) => {
    const parts = file.split(path.sep);
    const name = parts.pop();
    const route = `/${parts.filter((part) => !part.startsWith("(")).join("/")}`.replace(/\[.*?\]/g, "*");
    if (route.startsWith("/admin/")) return [];
    if (name === "page.tsx") return [`route GET ${route}`];
    if (!name?.startsWith("route.")) return [];
    const source = readFileSync(path.join(ROOT, "app", file), "utf8");
    const methods = source.matchAll(/(?:function|const|as) (GET|POST|PUT|DELETE|OPTIONS)\b/g);
    return [...methods].map(([, method]) => `route ${method} ${route}`);
  });
}

async function commands() {
  const folder = path.join(ROOT, "cli/commands");
  const modules = await Promise.all(readdirSync(folder).map((file) => import(path.join(folder, file))));
  return modules.flatMap((loaded) => uses(loaded.command(), "command"));
}

/** Each number of arguments that it takes is a use of its own, so that a newly required one shows as a removal. */
function uses(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  const { registeredArguments: all } = command;
  const required = all.filter((argument) => argument.required).length;
  return [
    ...Array.from({ length: all.length - required + 1 }, (_, more) => name + " ARG".repeat(required + more)),
    ...command.options.flatMap(({ long, short }) => [long, short].filter(Boolean).map((flag) => `${name} ${flag}`)),
    ...command.commands.flatMap((child) => uses(child, name)),
  ];
}
