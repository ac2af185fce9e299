// `npm start`: from a fresh clone to a running shop.
import { BUILD, INSTALL } from "./lib/build-steps.js";
import { runStep } from "./lib/step.js";

for (const step of [INSTALL, ...Object.values(BUILD)]) await runStep(step);

// In this same process, so that a signal reaches the server and it shuts down cleanly.
process.argv.splice(2, 0, "serve");
await import(new URL("../bin/giftgenius.js", import.meta.url).href);
