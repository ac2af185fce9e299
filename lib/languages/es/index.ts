export * as messages from "./messages";

export const name = "Español";
