import { setFlagsFromString } from "node:v8";

/**
 * For a command that streams the whole shop, beside a server that needs the memory. Left alone, V8 lets garbage grow to
 * four times what is in use before it collects it.
 */
export function spareMemory(): void {
  setFlagsFromString("--heap-growing-percent=25");
}
