import { writeFileSync } from "node:fs";
import { REFERENCE_FILE, toolReference } from "./lib/tool-reference";

writeFileSync(REFERENCE_FILE, await toolReference());
console.log(`Wrote ${REFERENCE_FILE}`);
