/** Opens and closes `<details>` elements for the reader. */
import { events as storageEvents } from "../storage/local-storage";

/** Opens the one that holds the address's anchor, which Firefox 115 and Safari 16 leave closed. */
export function unfoldForAnchors(): void {
  const unfold = () => {
    const target = document.getElementById(location.hash.slice(1));
    const details = target?.closest("details");
    if (!details || details.open) return;
    details.open = true;
    target?.scrollIntoView();
  };
  addEventListener("hashchange", unfold);
  unfold();
}

/** Opens them all while the page is printed; print.css decides which appear on paper. */
export function unfoldForPrinting(): void {
  addEventListener("beforeprint", () => {
    for (const details of document.querySelectorAll("article details:not([open])")) {
      details.toggleAttribute("open", true);
      addEventListener("afterprint", () => details.removeAttribute("open"), { once: true });
    }
  });
}

/** The next pupil must not find the last one's answers open. */
export function foldOnErasure(): void {
  storageEvents.addEventListener("erase", () => {
    for (const details of document.querySelectorAll("article details[open]")) {
      details.removeAttribute("open");
    }
  });
}
