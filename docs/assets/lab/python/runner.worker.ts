/** The worker that runs pupils' programs: JSON text in, JSON text out. */

import { whenCacheIsWritten } from "./boot/cache";
import { confine } from "./boot/confinement";
import { addArchive, startPython } from "./boot/runtime";
import { StartError } from "./failures";
import type { FromRunner, RunnerSetup } from "./runner";

const ENTRY = "hanoi_core.runner_api";
// Bound now, because `confine` removes it from the global scope.
const post: (message: FromRunner) => void = postMessage.bind(self);

async function serve({ library, megabytes }: RunnerSetup): Promise<void> {
  const isTrimmed = library === "trimmed";
  const python = await startPython({
    archives: isTrimmed ? ["workshop"] : ["workshop", "modules"],
    preload: isTrimmed ? [ENTRY] : [ENTRY, "hanoi_core.workshop.run.usual_modules"],
    onProgress: (share) => post({ type: "progress", share }),
    // With a fixed hash seed, a set keeps its order when a program runs again after a reply.
    config: {
      env: { PYTHONHASHSEED: "0" },
      jsglobals: Object.create(null),
      stdout() {},
      stderr() {},
    },
  });
  if (library === "full") await addArchive(python, "fullLibrary");
  const { handle } = python.pyimport(ENTRY);
  const onTimeLeft = (seconds: number) => post({ type: "timeLeft", seconds });
  await whenCacheIsWritten(); // the worker that replaces this one may have no network
  confine(python, megabytes);
  self.onmessage = ({ data }: MessageEvent<string>) => {
    try {
      post({ type: "reply", text: handle(data, onTimeLeft) });
    } catch {
      post({ type: "crashed" });
    }
  };
  post({ type: "ready" });
}

self.onmessage = ({ data }: MessageEvent<RunnerSetup>) =>
  serve(data).catch((error) =>
    post({ type: "failed", failure: error instanceof StartError ? error.failure : "crash" }),
  );
