import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import tailwind from "@tailwindcss/postcss";
import esbuild from "esbuild";
import postcss from "postcss";
import { WIDGET_KINDS, type WidgetKind } from "@/components/widgets/kinds";
import { errorMessage } from "@/lib/contracts/errors";
import { pruneCss, shortenVariables } from "./prune-widget-css";

const ROOT = path.join(import.meta.dirname, "..");
const OUTPUT = path.join(ROOT, "dist/widgets");
const MOST_BYTES = 450_000;

const compileTailwind: esbuild.Plugin = {
  name: "compile-tailwind",
  setup(build) {
    const processor = postcss([tailwind({ base: ROOT, optimize: false })]);
    build.onLoad({ filter: /widgets[\\/]styles\.css$/ }, async ({ path: from }) => {
      const { css } = await processor.process(await readFile(from, "utf8"), { from });
      return { contents: css, loader: "css" };
    });
  },
};

const writePages: esbuild.Plugin = {
  name: "write-pages",
  setup(build) {
    build.onEnd(async ({ errors, outputFiles = [] }) => {
      if (errors.length > 0) return;
      const output = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
      const css = shortenVariables(pruneCss(output(".css")), output(".js"));
      await mkdir(OUTPUT, { recursive: true });
      await Promise.all(WIDGET_KINDS.map((kind) => writePage(kind, page(kind, css, output(".js")))));
    });
  },
};

/** esbuild escapes `</script` and `</style` in its output, so both can stand inline. */
function page(kind: WidgetKind, css: string, script: string): string {
  return (
    `<!doctype html><html lang="en"><head><meta charset="utf-8">` +
    `<meta name="viewport" content="width=device-width,initial-scale=1"><title>Gift ideas</title>` +
    `<style>${css}</style></head><body><div id="root" data-widget="${kind}"></div>` +
    `<script>${script}</script></body></html>\n`
  );
}

async function writePage(kind: WidgetKind, html: string): Promise<void> {
  const bytes = Buffer.byteLength(html);
  if (bytes > MOST_BYTES) throw new Error(`${kind}.html has ${bytes} bytes; hosts are promised at most ${MOST_BYTES}.`);
  // A running server must never read half a file.
  const file = path.join(OUTPUT, `${kind}.html`);
  await writeFile(`${file}.${process.pid}`, html);
  await rename(`${file}.${process.pid}`, file);
}

const options: esbuild.BuildOptions = {
  absWorkingDir: ROOT,
  entryPoints: ["components/widgets/main.tsx"],
  outdir: OUTPUT,
  write: false,
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "iife",
  target: ["chrome111", "safari16.4", "firefox128"],
  legalComments: "none",
  define: { "process.env.NODE_ENV": '"production"' },
  plugins: [compileTailwind, writePages],
};

if (process.argv.includes("--watch")) {
  await (await esbuild.context(options)).watch();
} else {
  await esbuild.build(options).catch((error: unknown) => {
    console.error(`The widgets could not be built. ${errorMessage(error)}`);
    process.exitCode = 1;
  });
}
