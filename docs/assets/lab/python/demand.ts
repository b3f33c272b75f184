/** Decides when a widget starts downloading Python. */

/** Calls `start` once the widget nears the screen or is touched; under Save-Data, only on touch. */
export function whenWanted(widget: HTMLElement, start: () => void, signal?: AbortSignal): void {
  const done = new AbortController();
  const watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && wanted(),
    { rootMargin: "200px" },
  );
  function stopWatching(): void {
    done.abort();
    watcher.disconnect();
  }
  function wanted(): void {
    stopWatching();
    start();
  }
  signal?.addEventListener("abort", stopWatching);
  for (const type of ["pointerdown", "keydown", "click", "input"]) {
    widget.addEventListener(type, wanted, { signal: done.signal, capture: true });
  }
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData) return;
  // Until it has loaded, a page may not yet have scrolled to its anchor.
  if (location.hash && document.readyState !== "complete") {
    addEventListener("load", () => watcher.observe(widget), { signal: done.signal });
  } else {
    watcher.observe(widget);
  }
}
