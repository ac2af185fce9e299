// `npm start`: from a fresh clone to a running shop.
import { setUp } from "./lib/set-up.js";

await setUp();

// In this same process, so that a signal reaches the server and it shuts down cleanly.
process.argv.splice(2, 0, "serve");
await import(new URL("../bin/giftgenius.js", import.meta.url).href);
