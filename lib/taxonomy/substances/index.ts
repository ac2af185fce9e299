import { DIET } from "./diet";
import { MATERIALS } from "./materials";
import { RESTRICTED } from "./restricted";
import type { Substance } from "./types";

export const SUBSTANCES: Substance[] = [...RESTRICTED, ...DIET, ...MATERIALS];
