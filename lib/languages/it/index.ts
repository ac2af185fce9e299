export * as messages from "./messages";
export * as phrases from "./phrases";
export * as words from "./words";

export const name = "Italiano";
