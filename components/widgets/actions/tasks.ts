import type { Reader } from "@/components/bridge/readers";
import { readRefusal } from "@/components/bridge/refusal";
import { dataOf, isErrorResult, textOf } from "@/components/bridge/tool-result";
import type { Fields } from "@/components/bridge/types";
import { sessionOf } from "@/components/widgets/state/memory";
import { catalogLocaleOf, type Notice, type Widget } from "@/components/widgets/state/widget";

/** The server understood the call and said no, so nothing was changed. */
export class Refusal extends Error {}

export async function callTool<Value>(widget: Widget, name: string, args: Fields, read: Reader<Value>): Promise<Value> {
  // A key that is undefined would survive postMessage, and JSON has no such value.
  const sent = JSON.parse(JSON.stringify({ ...args, locale: catalogLocaleOf(widget) })) as Fields;
  const result = await widget.bridge.callTool(name, sent);
  if (isErrorResult(result)) throw new Refusal(textOf(result));
  const data = dataOf(result, read);
  if (data === undefined) throw new Error(`The result of ${name} was lost`);
  return data;
}

/** Calls within the shopper's session, or without one if the server no longer knows it. */
export async function callInSession<Value>(
  widget: Widget,
  name: string,
  args: Fields,
  read: Reader<Value>,
): Promise<Value> {
  const sessionId = sessionOf(widget);
  try {
    return await callTool(widget, name, { ...args, sessionId }, read);
  } catch (error) {
    if (!sessionId || !(error instanceof Refusal) || readRefusal(error.message)?.code !== "unknown_session")
      throw error;
    return callTool(widget, name, args, read);
  }
}

export function noticeOf(error: unknown, retry?: () => void): Notice {
  if (!(error instanceof Refusal)) return { message: "unreachable", retry };
  const code = readRefusal(error.message)?.code;
  const passing = code === "rate_limited" || code === "server_fault";
  return { message: "refused", refusal: error.message, retry: passing ? retry : undefined };
}

/** Runs a task unless one of that name is under way, so that a double click does nothing twice. */
export function runTask(
  widget: Widget,
  name: string,
  task: () => Promise<void>,
  explain = (error: unknown): Notice => noticeOf(error, () => runTask(widget, name, task)),
): void {
  const { store } = widget;
  if (store.get().busy.includes(name)) return;
  store.set({ busy: [...store.get().busy, name], notice: undefined, touched: true });
  task()
    .catch((error: unknown) => store.set({ notice: explain(error) }))
    .finally(() => store.set({ busy: store.get().busy.filter((other) => other !== name) }));
}
