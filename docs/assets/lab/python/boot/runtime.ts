/** Starts Python inside a worker, and adds archives to it. Failures are StartErrors. */
import type { PyodideAPI, PyodideConfig } from "pyodide";
import { StartError } from "../failures";
import {
  addToCache,
  deleteEverything,
  deleteOutdated,
  deleteSnapshots,
  type Entry,
  findCached,
} from "./cache";
import { importPart, loadPart } from "./download";
import { instantiate, takeSnapshot } from "./instantiate";

const STALL_LIMIT_MS = 30_000;
/** Roughly what a line carries while one more request goes out and back. */
const HANDOVER_BYTES = 80_000;

export interface StartOptions {
  /** Archives to put on Python's path, besides the engine's. */
  archives?: PythonPart[];
  /** Modules to import before the snapshot is taken, so that later starts find them imported. */
  preload?: string[];
  /** Given the share of the download that has arrived, from 0 to 1. */
  onProgress?: (share: number) => void;
  config?: PyodideConfig;
}

/**
 * Starts from this browser's snapshot if it has one, and otherwise makes one. A worker named
 * "restart" or "retry" follows a crash or a failure, which a corrupt snapshot may have caused.
 */
export async function startPython(options: StartOptions = {}): Promise<PyodideAPI> {
  if (typeof WebAssembly !== "object") throw new StartError("browser");
  if (["restart", "retry"].includes(self.name)) await deleteSnapshots();
  const start = () => failIfStalled((stillAlive) => boot(options, stillAlive));
  try {
    return await start();
  } catch (error) {
    if (error instanceof StartError) throw error;
    // Either the cache is corrupt, or this browser cannot run Python.
    if (!(await deleteEverything())) throw new StartError("browser");
    return start().catch((error) =>
      Promise.reject(error instanceof StartError ? error : new StartError("browser")),
    );
  }
}

async function boot(
  { archives = [], preload = [], onProgress, config }: StartOptions,
  stillAlive: () => void,
): Promise<PyodideAPI> {
  const ours: PythonPart[] = ["engine", ...archives];
  const counted: PythonPart[] = ["wasm", "glue", "library", ...ours];
  const total = counted.reduce((sum, part) => sum + PYTHON_PARTS[part].size, 0);
  let received = 0;
  const onBytes = (bytes: number) => {
    stillAlive();
    received += bytes;
    onProgress?.(received / total);
  };

  const snapshotEntry: Entry = { kind: "snapshot", from: counted };
  // Parts come down in the order in which they are needed, so each is set up while the next arrives.
  const wasm = inTurn("wasm", onBytes);
  const library = inTurn("library", onBytes, wasm.nearlyDone);
  const interpreter = Promise.all([
    wasm.content.then((bytes) => WebAssembly.compile(bytes)),
    importPart("glue", onBytes),
    findCached(snapshotEntry),
  ]);
  const [python, [, , snapshot], contents] = await Promise.all([
    interpreter.then(([module, glue, snapshot]) =>
      instantiate({ module, glue, library: library.content, snapshot }, config),
    ),
    interpreter,
    Promise.all(
      ours.map(async (part) => [part, await loadPart(part, onBytes, library.nearlyDone)] as const),
    ),
    library.content,
    deleteOutdated(),
  ]);
  if (!snapshot) python.runPython("__import__('sys').path.append('/lib/engine.zip')");
  for (const [part, content] of contents) mount(python, part, content);
  if (!snapshot) {
    for (const name of preload) python.runPython(`__import__("${name}"); None`);
    await addToCache(snapshotEntry, takeSnapshot(python));
  }
  return python;
}

/** Loads a part, and tells when the next one should be asked for to keep the line busy. */
function inTurn(part: PythonPart, onBytes: (bytes: number) => void, turn?: Promise<void>) {
  let left = PYTHON_PARTS[part].size;
  let handOver = () => {};
  const nearlyDone = new Promise<void>((resolve) => {
    handOver = resolve;
  });
  const count = (bytes: number) => {
    onBytes(bytes);
    left -= bytes;
    if (left < HANDOVER_BYTES) handOver();
  };
  return { content: loadPart(part, count, turn), nearlyDone };
}

/** Fetches one more archive for a running Python. */
export async function addArchive(python: PyodideAPI, part: PythonPart): Promise<void> {
  mount(python, part, await failIfStalled((stillAlive) => loadPart(part, stillAlive)));
}

/** Runs `call`, and runs it again after fetching each separate archive that it lacked. */
export async function withArchives<T>(python: PyodideAPI, call: () => T): Promise<T> {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if ((error as { type?: string }).type !== "MissingArchiveError") throw error;
      await addArchive(python, python.runPython("__import__('sys').last_exc.msg"));
    }
  }
}

function mount(python: PyodideAPI, part: PythonPart, content: ArrayBuffer): void {
  python.FS.writeFile(`/lib/${part}.zip`, new Uint8Array(content));
  python.pyimport("hanoi_core.archives").use_archive(part);
}

/** Rejects if `work` goes too long without calling `stillAlive`. */
function failIfStalled<T>(work: (stillAlive: () => void) => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<T>((resolve, reject) => {
    const stillAlive = () => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new StartError("network")), STALL_LIMIT_MS);
    };
    stillAlive();
    work(stillAlive).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
