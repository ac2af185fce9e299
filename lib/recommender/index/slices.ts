import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

const SLICE_MS = 10;

/** Gives a function for long work to await often, which lets requests through whenever a slice of time is used up. */
export function slices(pause: () => Promise<void> = nextTurn): () => Promise<void> {
  let sliceEnds = 0;
  return async () => {
    if (performance.now() < sliceEnds) return;
    await pause();
    sliceEnds = performance.now() + SLICE_MS;
  };
}

/** The same for work that nobody waits for. It takes half the time, and keeps no command from ending. */
export function spareSlices(): () => Promise<void> {
  return slices(() => sleep(SLICE_MS, undefined, { ref: false }));
}
