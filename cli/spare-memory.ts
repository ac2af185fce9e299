import { setFlagsFromString } from "node:v8";

/**
 * For a command that streams the whole shop, beside a server that needs the memory. Left alone, V8 lets garbage grow to
 * four times what is in use before it collects it, and sets aside 48 MB for new objects.
 */
export function spareMemory(): void {
  setFlagsFromString("--heap-growing-percent=25");
  setFlagsFromString("--semi-space-growth-factor=1");
}
