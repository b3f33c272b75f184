/** Hands the reader a file that the page has made. */
import { create } from "./dom";

export function download(name: string, content: string | Blob, type = "text/x-python"): void {
  const link = create("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
