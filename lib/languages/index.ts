// The languages that the shop speaks, by their ISO 639-1 codes. Browser code never imports this list.
export * as de from "./de";
export * as en from "./en";
export * as es from "./es";
export * as fr from "./fr";
export * as it from "./it";
export * as ja from "./ja";
export * as ru from "./ru";
