import { z } from "zod";
import type { Storefront } from "@/lib/catalog/storefront";
import { MAX_ID_LENGTH } from "@/lib/contracts/fields";
import type { Hints, Tool } from "./define-tool";
import { TOOLS } from "./tools";
import { WIDGETS } from "./widgets";

type ObjectSchema = { type: "object" };

export type ListedTool = {
  name: string;
  title: string;
  description: string;
  inputSchema: ObjectSchema;
  outputSchema: ObjectSchema;
  annotations: Hints;
  _meta: Record<string, unknown>;
};

// Made once, and by zod: the SDK's own conversion declares draft-07, for which some clients refuse every call.
const WITH_SCHEMAS = TOOLS.map((tool) => ({
  tool,
  inputSchema: jsonSchema(tool.input, "input"),
  outputSchema: jsonSchema(tool.output, "output"),
}));

export function listTools(storefront: Storefront, { widgets }: { widgets: boolean }): ListedTool[] {
  const offered = WITH_SCHEMAS.filter(({ tool }) => widgets || !tool.widgetsOnly);
  return offered.map(({ tool, inputSchema, outputSchema }) => ({
    name: tool.name,
    title: tool.title,
    description: typeof tool.description === "string" ? tool.description : tool.description(storefront),
    inputSchema,
    outputSchema,
    annotations: tool.hints,
    _meta: {
      securitySchemes: [{ type: "noauth" }],
      "openai/toolInvocation/invoking": tool.status.invoking,
      "openai/toolInvocation/invoked": tool.status.invoked,
      ...(widgets && widgetMeta(tool)),
    },
  }));
}

function widgetMeta({ widget, widgetsOnly }: Tool): Record<string, unknown> {
  const resourceUri = widget && WIDGETS[widget].uris[0];
  return {
    ui: { resourceUri, visibility: widgetsOnly ? ["app"] : ["model", "app"] },
    ...(widgetsOnly && { "openai/visibility": "private" }),
    "ui/resourceUri": resourceUri,
    "openai/outputTemplate": resourceUri,
    "openai/widgetAccessible": true,
  };
}

/** MCP's default dialect is 2020-12, so the schema need not spend the model's attention on saying so. */
function jsonSchema(schema: z.ZodObject, io: "input" | "output"): ObjectSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io, target: "draft-2020-12", override: withoutUsualBounds });
  return { ...(portable(rest) as object), type: "object" };
}

/** No model writes an empty id or a phrase of 100 characters, so those bounds are checked but not spelled out sixty times. */
function withoutUsualBounds({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.minLength !== 1 || (jsonSchema.maxLength ?? 0) > MAX_ID_LENGTH) return;
  delete jsonSchema.minLength;
  delete jsonSchema.maxLength;
}

/** The same schema without two forms that some models' APIs refuse: a list of types, and `{}` for "anything". */
function portable(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(portable);
  if (typeof schema !== "object" || schema === null) return schema;
  const entries = Object.entries(schema).map(([key, value]: [string, unknown]) => {
    if (key === "type" && Array.isArray(value)) return ["anyOf", value.map((type: unknown) => ({ type }))];
    if (key === "additionalProperties" && JSON.stringify(value) === "{}") return [key, true];
    return [key, portable(value)];
  });
  return Object.fromEntries(entries);
}
