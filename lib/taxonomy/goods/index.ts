import { EDIBLE_GOODS } from "./edible";
import { EQUIPMENT } from "./equipment";
import { HOUSEHOLD_GOODS } from "./household";
import { LEISURE_GOODS } from "./leisure";
import { PERSONAL_GOODS } from "./personal";
import type { Goods } from "./types";

export const GOODS: Goods[] = [...EDIBLE_GOODS, ...PERSONAL_GOODS, ...HOUSEHOLD_GOODS, ...LEISURE_GOODS, EQUIPMENT];
