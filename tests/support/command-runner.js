// Runs the built `giftgenius` again and again in one process, one command at a time. Loading the code, Prisma and
// Next.js costs seconds; a command after that costs a fraction of one.
import { syncBuiltinESMExports } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import v8 from "node:v8";

const MAIN = new URL("../../dist/cli/main.js", import.meta.url);
const printError = console.error;
let runs = 0;
/** Ends the command under way, if there is one. */
let finish;

for (const stream of ["stdout", "stderr"]) {
  process[stream].write = (chunk, ...rest) => {
    if (finish) process.send({ stream, text: String(chunk) });
    if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
    return true;
  };
}

// Some commands have V8 collect garbage early, to save memory. Here that would outlast them, and slow all that follow.
const setFlag = v8.setFlagsFromString;
v8.setFlagsFromString = (flag) => /^--(heap|semi-space)-/.test(flag) || setFlag(flag);
syncBuiltinESMExports();

// A command ends as its own process would: when it exits, or when it leaves nothing waiting.
const reallyExit = process.exit;
const EXITED = new Error("The command has exited");
process.exit = (code) => {
  finish?.(code);
  throw EXITED;
};
process.on("beforeExit", () => finish?.());
process.on("disconnect", () => reallyExit());

process.on("message", async ({ args, env, cwd }) => {
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv.splice(2, Infinity, ...args);
  process.exitCode = undefined;

  finish = async (code = process.exitCode ?? 0) => {
    finish = undefined;
    process.channel.ref();
    // Lets the command's stack unwind before the next one starts.
    await sleep(0);
    console.error = printError;
    for (const signal of ["SIGINT", "SIGTERM"]) process.removeAllListeners(signal);
    process.stdout.removeAllListeners("error");
    process.send({ code });
  };
  process.channel.unref();
  // Node evaluates a module once for each address, so this runs `main` afresh and nothing that it imports.
  await import(`${MAIN}?run=${++runs}`);
});
