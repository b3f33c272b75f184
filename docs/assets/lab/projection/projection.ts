/** A link's QR code, as large as the screen, for a class to scan. */
import "./projection.css";
import { create } from "../dom";
import { isOnThisComputer, qrCode } from "../qr-code";

const ONLY_HERE =
  "Le site est ouvert sur cet ordinateur seulement\u00a0: ce code ne marchera pas ailleurs.";

/** `caption` goes under the code: the address, where it is short enough to type. */
export function projectLink(link: string, title: string, caption = ""): void {
  const close = create("button", "control", "Fermer");
  const code = qrCode(link, "QR code du lien");
  const footer = create("footer", "", isOnThisComputer ? ONLY_HERE : caption);
  const dialog = create("dialog", "projection", create("p", "", title), close, code, footer);
  dialog.setAttribute("aria-label", "QR code à projeter");
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
