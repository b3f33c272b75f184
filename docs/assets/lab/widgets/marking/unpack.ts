/** From what was dropped to the programs in it, through folders and archives. */
import { WorkerScript } from "../../python/worker-script";
import {
  type IntakeLimits,
  isArchive,
  type Room,
  refusal,
  type Skipped,
  type Source,
  tooManyBytes,
  tooManyFiles,
} from "./intake";
import type { Unzipped, UnzipRequest } from "./unzip";

export interface Dropped {
  path: string;
  file?: File; // absent if the browser could not open it
}

export interface Unpacked {
  sources: Source[];
  skipped: Skipped[];
}

const UNZIP_LIMIT_MS = 20_000;
const UNREADABLE = "Le navigateur n’a pas pu ouvrir ce fichier";
const script = new WorkerScript(new URL(WORKERS.unzip?.[0] ?? "", import.meta.url));

export const chosenFiles = (files: Iterable<File>): Dropped[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Call it during the `drop` event. It stops one file past the limit. */
export async function droppedFiles(transfer: DataTransfer, most: number): Promise<Dropped[]> {
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (waiting.length === 0) return chosenFiles(transfer.files);
  const found: Dropped[] = [];
  for (let entry = waiting.shift(); entry && found.length <= most; entry = waiting.shift()) {
    const path = entry.fullPath.replace(/^\//, "");
    try {
      if (entry.isDirectory) waiting.push(...(await children(entry as FileSystemDirectoryEntry)));
      else found.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
    } catch {
      found.push({ path });
    }
  }
  return found;
}

const fileOf = (entry: FileSystemFileEntry) =>
  new Promise<File>((resolve, reject) => entry.file(resolve, reject));

/** A reader gives a folder's entries a hundred at a time. */
async function children(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
    if (more.length === 0) return all;
    all.push(...more);
  }
}

/** An archive's files get its path as their folder. */
export async function unpack(dropped: Dropped[], limits: IntakeLimits): Promise<Unpacked> {
  if (dropped.length > limits.files) {
    const path = `${dropped[0]?.path} et tous les autres`;
    return { sources: [], skipped: [{ path, reason: tooManyFiles(limits) }] };
  }
  const result: Unpacked = { sources: [], skipped: [] };
  const room: Room = { files: limits.files - dropped.length, bytes: limits.unpackedBytes };
  const skip = (path: string, reason: string) => void result.skipped.push({ path, reason });

  async function take({ path, content }: Source, depth: number): Promise<void> {
    if (!isArchive(path)) return void result.sources.push({ path, content });
    if (depth >= limits.nesting) return skip(path, `Plus de ${limits.nesting} archives emboîtées`);
    const unzipped = await unzipInWorker({ archive: content, limits, room });
    if ("refusal" in unzipped) return skip(path, unzipped.refusal);
    room.files -= unzipped.sources.length + unzipped.skipped.length;
    for (const each of unzipped.sources) room.bytes -= each.content.length;
    for (const each of unzipped.skipped) skip(`${path}/${each.path}`, each.reason);
    for (const each of unzipped.sources) {
      await take({ ...each, path: `${path}/${each.path}` }, depth + 1);
    }
  }

  for (const { path, file } of dropped) {
    const size = file?.size ?? 0;
    const counted = isArchive(path) ? 0 : size;
    const reason = refusal(path, size, limits) ?? (counted > room.bytes && tooManyBytes(limits));
    const content = reason ? undefined : await file?.arrayBuffer().catch(() => undefined);
    if (content) {
      room.bytes -= counted;
      await take({ path, content: new Uint8Array(content) }, 0);
    } else skip(path, reason || UNREADABLE);
  }
  return result;
}

async function unzipInWorker(request: UnzipRequest): Promise<Unzipped> {
  const unavailable = {
    refusal: "Archive non ouverte, faute de connexion\u00a0: déposez-la de nouveau",
  };
  const address = await script.address().catch(() => undefined);
  if (!address) return unavailable;
  const worker = new Worker(address, { type: "module" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Unzipped>((resolve) => {
    timer = setTimeout(resolve, UNZIP_LIMIT_MS, { refusal: "Archive trop longue à décompresser" });
    worker.onmessage = ({ data }: MessageEvent<Unzipped>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      script.forget();
      resolve(unavailable);
    };
    worker.postMessage(request, [request.archive.buffer]);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
