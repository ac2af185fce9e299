export * from "./cues";
export * from "./goods";
export * from "./grammar";
export * from "./interests";
export * from "./people";
export * from "./qualities";
export * from "./reader";
export * from "./substances";
