// Bundles docs/assets/lab with esbuild. Reads its settings as JSON on standard input, and prints
// the files that each entry point needs.
import { readFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { build } from "esbuild";
import { materialStyles } from "./material-styles.mjs";

/** @type {{outdir: string, material: string, workers: string[], entries: string[], constants: object}} */
const { outdir, material, workers, entries, constants } = JSON.parse(readFileSync(0, "utf8"));
const SOURCES = "docs/assets/lab";
/** @type {{browserslist: string[]}} */
const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));

/** @type {Record<string, string[]>} */
const needs = {};
/** @type {Record<string, string[]>} */
const importsLater = {};
/** @type {Set<string>} */
const packages = new Set();

/** @type {import("esbuild").Plugin} */
const woff2Only = {
  name: "woff2-only",
  setup(builder) {
    builder.onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/,\s*url\([^)]+\.(woff|ttf)\)[^,;]+/g, ""),
      loader: "css",
      resolveDir: dirname(path),
    }));
  },
};

/**
 * @param {string[]} entryPoints
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entryPoints, options) {
  const values = { ...constants, WORKERS: needs, "process.env.NODE_ENV": "production" };
  const { metafile } = await build({
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: browserslist.map((browser) => browser.replace(" ", "")),
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "dataurl" },
    external: ["node:*", "ws"],
    define: Object.fromEntries(Object.entries(values).map(([k, v]) => [k, JSON.stringify(v)])),
    plugins: [woff2Only, materialStyles(material)],
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) packages.add(name);
  }
  for (const [file, { entryPoint, cssBundle }] of Object.entries(metafile.outputs)) {
    if (!entryPoint || !entryPoints.includes(entryPoint)) continue;
    const entry = basename(entryPoint).replace(/\..*/, "");
    const linked = withImports(metafile, file, ["import-statement"]);
    const reachable = withImports(metafile, file, ["import-statement", "dynamic-import"]);
    needs[entry] = [...linked, ...(cssBundle ? [cssBundle] : [])].map(outputName);
    importsLater[entry] = reachable.filter((path) => !linked.includes(path)).map(outputName);
  }
}

/**
 * The file, and all that it reaches through imports of these kinds.
 * @param {import("esbuild").Metafile} metafile
 * @param {string} file
 * @param {string[]} kinds
 */
function withImports(metafile, file, kinds) {
  const files = new Set([file]);
  for (const importer of files) {
    for (const { path, kind, external } of metafile.outputs[importer]?.imports ?? []) {
      if (kinds.includes(kind) && !external) files.add(path);
    }
  }
  return [...files];
}

/** @param {string} path */
function outputName(path) {
  return relative(outdir, path);
}

// Workers first: the pages' code has to know their hashed names.
await bundle(workers, {});
await bundle(entries, { splitting: true, inject: [`${SOURCES}/common-chunk.ts`] });
await bundle([`${SOURCES}/offline/service-worker.ts`], {
  format: "iife",
  entryNames: "unhashed/[name]",
});
console.log(JSON.stringify({ needs, importsLater, packages: [...packages].sort() }));
