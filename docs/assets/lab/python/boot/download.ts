/** Fetches the parts of Python. A part that does not arrive whole rejects with a StartError. */
import initDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import { type Failure, StartError } from "../failures";
import { address } from "./address";
import { addToCache, type Entry, findCached } from "./cache";

const DECODED_CHUNK_BYTES = 2 ** 18;
// Kept now, because `instantiate` replaces it while parts are still being fetched.
const { fetch } = globalThis;

type OnBytes = (bytes: number) => void;
type Chunk = Uint8Array<ArrayBuffer>;

const failWith = (failure: Failure) => () => Promise.reject(new StartError(failure));

/** The content of a part, from the cache, or else from the site once `turn` has come. */
export async function loadPart(
  part: PythonPart,
  onBytes: OnBytes,
  turn?: Promise<void>,
): Promise<ArrayBuffer> {
  const entry: Entry = { kind: "part", from: [part] };
  const cached = await findCached(entry);
  if (cached) {
    onBytes(PYTHON_PARTS[part].size);
    return cached;
  }
  await turn;
  const isBrotli = PYTHON_PARTS[part].name.endsWith(".bin");
  const [chunks] = await Promise.all([download(part, onBytes), isBrotli && loadDecoder()]);
  const content = await join(isBrotli ? decompress(chunks) : chunks);
  await addToCache(entry, content);
  return content;
}

/** Imports a part that is a JavaScript module. */
export async function importPart(part: PythonPart, onBytes: OnBytes) {
  const source = new Blob([await loadPart(part, onBytes)], { type: "text/javascript" });
  const url = URL.createObjectURL(source);
  return import(url).finally(() => URL.revokeObjectURL(url));
}

async function download(part: PythonPart, onBytes: OnBytes): Promise<AsyncIterable<Chunk>> {
  // After a failure, the HTTP cache may hold the very file that was damaged.
  const cache = self.name === "retry" ? "reload" : "default";
  const url = address(PYTHON_PARTS[part].name);
  const { ok, body } = await fetch(url, { cache }).catch(failWith("network"));
  if (!ok || !body) throw new StartError("missing");
  const reader = body.getReader();
  return (async function* () {
    let size = 0;
    for (;;) {
      const { value } = await reader.read().catch(failWith("damaged"));
      if (!value) break;
      size += value.length;
      onBytes(value.length);
      yield value;
    }
    if (size !== PYTHON_PARTS[part].size) throw new StartError("damaged");
  })();
}

let decoder: Promise<unknown> | undefined;

/** Chromium's DecompressionStream cannot read Brotli. */
function loadDecoder(): Promise<unknown> {
  decoder ??= loadPart("decoder", () => {}).then((wasm) => initDecoder({ module_or_path: wasm }));
  return decoder;
}

/** Works as the bytes arrive, so that it ends with the download. */
async function* decompress(chunks: AsyncIterable<Chunk>): AsyncIterable<Chunk> {
  const stream = new DecompressStream();
  const decode = (input: Chunk) => {
    try {
      const result = stream.decompress(input, DECODED_CHUNK_BYTES);
      const { buf, code, input_offset } = result;
      result.free();
      const hasMore = code === BrotliStreamResultCode.NeedsMoreOutput;
      return { output: buf as Chunk, rest: hasMore ? input.subarray(input_offset) : undefined };
    } catch {
      throw new StartError("damaged");
    }
  };
  for await (const chunk of chunks) {
    for (let input: Chunk | undefined = chunk; input; ) {
      const { output, rest } = decode(input);
      yield output;
      input = rest;
    }
  }
  stream.free();
}

async function join(chunks: AsyncIterable<Chunk>): Promise<ArrayBuffer> {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  const content = new Uint8Array(all.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const chunk of all) {
    content.set(chunk, offset);
    offset += chunk.length;
  }
  return content.buffer;
}
