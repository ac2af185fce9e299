// Builds whatever is out of date: `node scripts/build.js [STEP…]`.
import { BUILD } from "./lib/build-steps.js";
import { runStep } from "./lib/step.js";

const wanted = process.argv.slice(2);
for (const [name, step] of Object.entries(BUILD)) {
  if (wanted.length === 0 || wanted.includes(name)) await runStep(step);
}
