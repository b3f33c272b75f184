/** A worker's script, kept in the page, so that it starts again with the network or the file gone. */
import { StartError } from "./failures";

const DOWNLOAD_LIMIT_MS = 60_000;

export class WorkerScript {
  private copy?: Promise<string>;
  private cache: RequestCache = "default";

  constructor(private readonly url: URL) {}

  /** The address of the copy. Rejects with a StartError, and tries again at the next call. */
  address(): Promise<string> {
    this.copy ??= this.download().catch((error) => {
      this.forget();
      throw error instanceof StartError ? error : new StartError("network");
    });
    return this.copy;
  }

  /** For a copy that turned out to be damaged. */
  forget(): void {
    this.copy = undefined;
    this.cache = "reload";
  }

  private async download(): Promise<string> {
    const signal = AbortSignal.timeout(DOWNLOAD_LIMIT_MS);
    const response = await fetch(this.url, { cache: this.cache, signal });
    if (!response.ok) throw new StartError("missing");
    const parts = [`self.scriptAddress = ${JSON.stringify(this.url)};\n`, await response.text()];
    return URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
  }
}
