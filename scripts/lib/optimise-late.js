// Loaded first by every process of `npm test`. Most live for seconds, and V8 would spend a fifth of their time on
// optimising code that they have nearly done with. Only Node 20 has this flag.
import { setFlagsFromString } from "node:v8";

if (process.version.startsWith("v20.")) setFlagsFromString("--interrupt-budget=1000000");
