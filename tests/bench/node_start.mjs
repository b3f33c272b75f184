// Starts the Pyodide in a folder as the engine's worker does, and prints the processor time taken.
// `first` starts from the archives and saves a snapshot, `cached` starts from that snapshot, and
// `library` writes the bytecode that Pyodide needs when it has no stand-ins.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [mode, folder] = process.argv.slice(2);
const PRELOAD = "import hanoi_core.api, hanoi_core.views.lab.actions";

if (mode === "library") {
  const python = await loadPyodide({
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
  });
  python.mountNodeFS("/project", process.cwd());
  python.mountNodeFS("/output", String(folder));
  python.runPython(readFileSync("site_hooks/runtime/precompile.py", "utf8"));
  python.runPython(`sys.path.insert(0, PROJECT); ${PRELOAD}; write("library", imported_library())`);
} else {
  const before = process.cpuUsage();
  const python = await loadPyodide({
    indexURL: folder,
    stdLibURL: `${folder}/library.zip`,
    ...(mode === "first"
      ? { _makeSnapshot: true }
      : { _loadSnapshot: readFileSync(`${folder}/snapshot`) }),
  });
  python.FS.writeFile("/lib/engine.zip", readFileSync(`${folder}/engine.zip`));
  python.runPython(`import sys; sys.path.append("/lib/engine.zip"); ${PRELOAD}`);
  const snapshot = mode === "first" && python.makeMemorySnapshot();
  const { user, system } = process.cpuUsage(before);
  if (snapshot) writeFileSync(`${folder}/snapshot`, snapshot);
  console.log((user + system) / 1000);
}
