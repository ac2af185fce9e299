export * as messages from "./messages";

export const name = "Français";
