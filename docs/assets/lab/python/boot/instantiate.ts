/** Makes a Pyodide out of parts that the site has fetched, and snapshots of it. */
import "./webkit-guard";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import { address } from "./address";

// Pyodide probes WebAssembly as soon as it is imported. `startPython` reports that failure itself.
if (typeof WebAssembly !== "object") {
  addEventListener("unhandledrejection", (event) => event.preventDefault());
}

interface Parts {
  module: WebAssembly.Module;
  glue: { default: PyodideConfig["createPyodideModule"] };
  /** Needed only once the interpreter is linked. */
  library: Promise<ArrayBuffer>;
  snapshot?: ArrayBuffer;
}

export async function instantiate(
  { module, glue, library, snapshot }: Parts,
  config: PyodideConfig = {},
): Promise<PyodideAPI> {
  // Pyodide has no option for these parts, and never settles if instantiating fails.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      // Given a failed download, Pyodide would log it and start without its library.
      const arrived = new Promise<ArrayBuffer>((resolve) => library.then(resolve, reject));
      globalThis.fetch = async (url) =>
        new Response(String(url).endsWith(".zip") ? await arrived : "");
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      loadPyodide({
        indexURL: address("."),
        lockFileContents: PYTHON_LOCK,
        createPyodideModule: glue.default,
        ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
        ...config,
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** Python's memory. It can be taken only before Python is handed any JavaScript object. */
export function takeSnapshot(python: PyodideAPI): BufferSource {
  const words = new Uint32Array(python.makeMemorySnapshot().buffer as ArrayBuffer);
  // The last third is zeros, which a new memory already holds.
  let used = words.length;
  while (!words[used - 1]) used--;
  return words.subarray(0, used);
}
