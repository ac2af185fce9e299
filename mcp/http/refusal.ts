const SERVER_ERROR = -32000;

/** A request that never reaches the protocol, refused in the form that MCP clients show. */
export function refusal(status: number, message: string, code = SERVER_ERROR): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status });
}
