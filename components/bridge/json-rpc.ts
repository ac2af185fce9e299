import { isFields } from "./readers";
import type { Fields } from "./types";

export interface Channel {
  request: (method: string, params: Fields) => Promise<unknown>;
  notify: (method: string, params: Fields) => void;
}

const ANSWERED_REQUESTS = ["ping", "ui/resource-teardown"];
const METHOD_NOT_FOUND = { code: -32601, message: "Method not found" };

/** JSON-RPC 2.0 with the parent frame. */
export function openChannel(frame: Window, onNotification: (method: string, params: Fields) => void): Channel {
  const waiting = new Map<unknown, (reply: Fields) => void>();
  let lastId = 0;
  const send = (message: Fields): void => frame.parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

  frame.addEventListener("message", ({ source, data }: MessageEvent<unknown>) => {
    if (source !== frame.parent || !isFields(data) || data.jsonrpc !== "2.0") return;
    const { id, method, params } = data;
    // The host's ids overlap ours, so only the absence of a method marks a reply.
    if (typeof method !== "string") waiting.get(id)?.(data);
    else if (id === undefined) onNotification(method, isFields(params) ? params : {});
    else send(ANSWERED_REQUESTS.includes(method) ? { id, result: {} } : { id, error: METHOD_NOT_FOUND });
  });

  return {
    notify: (method, params) => send({ method, params }),
    request: (method, params) =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        waiting.set(id, ({ result, error }) => {
          waiting.delete(id);
          if (error) reject(new Error(`The host refused ${method}`, { cause: error }));
          else resolve(result);
        });
        send({ id, method, params });
      }),
  };
}
