import { copyText } from "../clipboard";
import { find } from "../dom";

const CONFIRMATION_MS = 2000;

/** Gives each program a button that copies it. */
export function addCopyButtons(): void {
  const model = find(find<HTMLTemplateElement>(document, "#copy-button").content, "button");
  for (const code of document.querySelectorAll(".highlight:not(.pseudo-code) > pre > code")) {
    const button = model.cloneNode(true) as HTMLElement;
    button.addEventListener("click", () => copy(code, find(button, "[role=status]")));
    code.before(button);
  }
}

function copy(code: Element, status: Element): void {
  status.textContent = copyText(code) ? "Copié" : "Copie refusée";
  setTimeout(() => status.replaceChildren(), CONFIRMATION_MS);
}
