import { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai";
import { isUserError, UserError } from "@/lib/contracts/errors";
import { quote } from "@/lib/contracts/text";

const refusals = new WeakSet<UserError>();

/** Whether the server turned this very request down, so that another may do. */
export function isRefusedRequest(error: unknown): boolean {
  return isUserError(error) && refusals.has(error);
}

export function explain(error: unknown, model: string): UserError {
  if (error instanceof APIConnectionTimeoutError)
    return new UserError("The model did not answer in time.", "Try again, or set OPENAI_MODEL to a faster one.");
  if (error instanceof APIConnectionError)
    return new UserError("The model's server cannot be reached.", "Check OPENAI_BASE_URL and the network.");
  if (!(error instanceof APIError)) return notAModel();
  const answered = `The model's server answered ${String(error.status)}`;
  if (error.status === 401 || error.status === 403)
    return new UserError(`${answered}: it refuses the key.`, "Check OPENAI_API_KEY.");
  if (error.status === 404)
    return new UserError(`${answered} for the model ${quote(model)}.`, "Check OPENAI_MODEL and OPENAI_BASE_URL.");
  if (error.status === 429)
    return new UserError(`${answered}: its rate limit or the account's quota is reached.`, "Try again later.");
  if (error.status >= 500) return new UserError(`${answered}.`, "Try again later.");
  const refusal = new UserError(`${answered}.`, "Check that OPENAI_MODEL names a chat model that can call tools.");
  refusals.add(refusal);
  return refusal;
}

export function notAModel(): UserError {
  return new UserError(
    "The model's server did not answer as OpenAI's API does.",
    "Check OPENAI_BASE_URL, which usually ends in /v1.",
  );
}
