export * as messages from "./messages";

export const name = "日本語";
