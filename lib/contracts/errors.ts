import { INVALID_REQUEST, type Refusal } from "./refusal";

const USER_ERROR = "GIFTGENIUS_USER_ERROR";

/** A mistake that its reader can mend. Any other error is a fault, and shows only a reference to the log. */
export class UserError extends Error {
  readonly code = USER_ERROR;

  constructor(
    readonly problem: string,
    readonly nextStep: string,
    /** For a tool's caller that cannot read the sentences, such as a widget. */
    readonly toolRefusal: Refusal = INVALID_REQUEST,
  ) {
    super(`${problem} ${nextStep}`);
    this.name = "UserError";
  }
}

/** Next.js and the command bundle this class separately, so `instanceof` would fail between them. */
export function isUserError(error: unknown): error is UserError {
  return errorCode(error) === USER_ERROR;
}

export function errorCode(error: unknown): string | undefined {
  const code = typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
  return typeof code === "string" ? code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
