export * as messages from "./messages";
export * as phrases from "./phrases";

export const name = "Español";
