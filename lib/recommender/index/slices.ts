import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 10;

/** Gives a function for long work to await often, which lets requests through whenever a slice of time is used up. */
export function slices(): () => Promise<void> {
  let sliceEnds = 0;
  return async () => {
    if (performance.now() < sliceEnds) return;
    await nextTurn();
    sliceEnds = performance.now() + SLICE_MS;
  };
}
