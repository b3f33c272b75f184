/**
 * What this browser keeps so that Python starts sooner next time: its parts once decompressed,
 * and snapshots of its memory. A failure of the cache only makes the start slower.
 */
import { address } from "./address";

const CACHE = `tours-de-hanoi:${address("../..")}:snapshot`;
const CURRENT_FILES = Object.values(PYTHON_PARTS).map(({ name }) => name);

/** An entry is valid only for the very files that it was made from, so its key lists them. */
export interface Entry {
  kind: "part" | "snapshot";
  from: PythonPart[];
}

const key = ({ kind, from }: Entry) =>
  address(`${kind}?${new URLSearchParams(from.map((part) => ["from", PYTHON_PARTS[part].name]))}`);

let opened: Promise<Cache> | undefined;

async function inCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    opened ??= caches.open(CACHE);
    return await use(await opened);
  } catch {
    return undefined;
  }
}

/** Resolves to whether anything was deleted. */
function deleteWhere(isUnwanted: (key: URL) => boolean): Promise<boolean | undefined> {
  return inCache(async (cache) => {
    const unwanted = (await cache.keys()).filter(({ url }) => isUnwanted(new URL(url)));
    await Promise.all(unwanted.map((request) => cache.delete(request)));
    return unwanted.length > 0;
  });
}

export const findCached = (entry: Entry) =>
  inCache(async (cache) => (await cache.match(key(entry)))?.arrayBuffer());

const writes: Promise<unknown>[] = [];

/** Resolves once the cache is open, which must precede `confine`. The writing goes on after. */
export const addToCache = (entry: Entry, content: BufferSource) =>
  inCache(async (cache) => {
    writes.push(cache.put(key(entry), new Response(content)).catch(() => {}));
  });

/** Resolves once ending this worker would lose nothing that it has added to the cache. */
export const whenCacheIsWritten = () => Promise.all(writes);

export const deleteEverything = () => deleteWhere(() => true);

export const deleteSnapshots = () => deleteWhere(({ pathname }) => pathname.endsWith("/snapshot"));

/** Deletes what came from the files of an earlier deployment. */
export const deleteOutdated = () =>
  deleteWhere(({ searchParams }) => {
    const files = searchParams.getAll("from");
    return !files.length || files.some((file) => !CURRENT_FILES.includes(file));
  });
