/** Each width leaves part of the next card in sight at the usual frame sizes. */
export const CAROUSEL_COLUMNS = "grid grid-flow-col auto-cols-[12.25rem] gap-x-4 sm:auto-cols-[12.5rem]";
export const CARD_GRID = "grid grid-cols-2 gap-x-3 gap-y-7 sm:grid-cols-3 sm:gap-x-5";
