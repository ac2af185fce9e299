import { collectDefaultMetrics, Counter, Histogram, Registry } from "prom-client";

/** A mistake is the caller's; a fault is ours. */
export type CallOutcome = "ok" | "mistake" | "fault";

export interface Metrics {
  countToolCall(tool: string, outcome: CallOutcome, ms: number): void;
  countResponse(status: number): void;
  /** Adds memory, open files and event-loop lag. Call it once in a process. */
  watchProcess(): void;
  /** In Prometheus's text format. */
  render(): Promise<string>;
}

export function createMetrics(): Metrics {
  const register = new Registry();
  const toolCalls = new Histogram({
    name: "giftgenius_tool_call_seconds",
    help: "Time to answer a tool call",
    labelNames: ["tool", "outcome"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: [register],
  });
  const responses = new Counter({
    name: "giftgenius_http_responses_total",
    help: "HTTP responses",
    labelNames: ["status"],
    registers: [register],
  });
  return {
    countToolCall: (tool, outcome, ms) => toolCalls.observe({ tool, outcome }, ms / 1000),
    countResponse: (status) => responses.inc({ status }),
    watchProcess: () => collectDefaultMetrics({ register }),
    render: () => register.metrics(),
  };
}
