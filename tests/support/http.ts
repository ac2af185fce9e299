import { request } from "node:http";

export const MCP_HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };

export function rpc(method: string, params?: object) {
  return JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
}

/** Node's own client, since `fetch` will not send a Host header of our choosing. */
export function post(url: string, body: string, headers: Record<string, string> = {}) {
  return new Promise<{ status: number; headers: Record<string, unknown>; text: string }>((resolve, reject) => {
    const sent = request(url, { method: "POST", agent: false, headers: { ...MCP_HEADERS, ...headers } }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
      response.on("end", () => resolve({ status: response.statusCode!, headers: response.headers, text }));
    });
    sent.on("error", reject).end(body);
  });
}
