export type { Occasion } from "../occasions";
export type { Closeness, Relationship } from "../relationships";
export { resolveOccasion, resolveRelationship } from "./circumstances";
export { type Resolution, resolveSegment } from "./segments";
