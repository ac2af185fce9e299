import { randomBytes } from "node:crypto";
import pino, { type DestinationStream, type Logger } from "pino";
import { errorCode, errorMessage } from "@/lib/contracts/errors";
import { TOKEN_PATTERN } from "./token";

export type { Logger };

/** JSON lines on stderr, which leaves stdout to a command's own output. Log an error as `{ err }`. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}

/** Logs a fault, and gives the reference by which whoever met it can have it looked up. */
export function logFault(log: Logger, error: unknown, during: string): string {
  const reference = randomBytes(4).toString("hex");
  log.error({ err: error, reference, during }, "unexpected fault");
  return reference;
}

/** Libraries quote their input in errors: Prisma its arguments, above the last line, and a mail server the address. */
function describeError(error: unknown): object {
  const lastLine = errorMessage(error).trim().split("\n").at(-1) ?? "";
  const stack = error instanceof Error ? error.stack?.split("\n").filter((line) => /^\s+at /.test(line)) : undefined;
  return {
    type: error instanceof Error ? error.name : typeof error,
    code: errorCode(error),
    message: lastLine
      .slice(0, 500)
      .replace(/\S+@\S+/g, "[address]")
      .replace(TOKEN_PATTERN, "[token]"),
    stack: stack?.map((line) => line.trim()),
  };
}
