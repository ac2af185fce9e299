import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { Recommendation } from "@/lib/contracts/recommendation";
import { memoise } from "@/lib/taxonomy/text/memo";

const ajv = new AjvJsonSchemaValidator();
const compile = memoise(100, (schema) => ajv.getValidator<never>(JSON.parse(schema)));
/** Each client would compile every tool's schema again, which takes as long as starting a small shop. */
const jsonSchemaValidator = {
  getValidator: (schema: object) => (result: unknown) => compile(JSON.stringify(schema))(result),
};

export function textOf(result: object) {
  return (result as CallToolResult).content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
}

/** The SDK's own client. It lists the tools first, because only then does it check results against their schemas. */
export async function connect(mcpUrl: string) {
  const client = new Client({ name: "test", version: "1" }, { jsonSchemaValidator });
  await client.connect(new StreamableHTTPClientTransport(new URL(mcpUrl)));
  await client.listTools();

  /** The structured result of a call that should succeed. */
  async function call<Result = Recommendation>(name: string, args: Record<string, unknown> = {}) {
    const result = await client.callTool({ name, arguments: args });
    if (result.isError) throw new Error(`${name} failed: ${textOf(result)}`);
    return result.structuredContent as Result;
  }

  /** The message of a call that should fail. */
  async function callForError(name: string, args: Record<string, unknown> = {}) {
    const result = await client.callTool({ name, arguments: args });
    if (!result.isError) throw new Error(`${name} should have failed, but gave: ${textOf(result)}`);
    return textOf(result);
  }

  return { client, call, callForError };
}
