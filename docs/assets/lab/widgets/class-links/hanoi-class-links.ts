/** Follows each `.class-link` of the page with a button that projects its QR code. */
import "./class-links.css";
import { find } from "../../dom";
import { projectLink } from "../../projection/projection";

class HanoiClassLinks extends HTMLElement {
  connectedCallback(): void {
    for (const link of document.querySelectorAll<HTMLAnchorElement>(".class-link")) {
      const { content } = find<HTMLTemplateElement>(this, "template");
      const button = find(document.importNode(content, true), "button");
      const title = link.text.replace(/^./, (first) => first.toUpperCase());
      button.setAttribute("aria-label", `QR code\u00a0: ${link.text}`);
      button.addEventListener("click", () => projectLink(link.href, title, link.href));
      link.after(button);
    }
  }
}

customElements.define("hanoi-class-links", HanoiClassLinks);
