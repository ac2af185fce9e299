import type { Services } from "./services";

// Next.js bundles each route apart from the command that serves it, so a module's own variable would not be shared.
const holder = globalThis as { giftGeniusServices?: Services };

export function provideServices(provided: Services): void {
  holder.giftGeniusServices = provided;
}

export function services(): Services {
  if (!holder.giftGeniusServices) throw new Error("Pages are served by `giftgenius serve`, not by `next` itself.");
  return holder.giftGeniusServices;
}
