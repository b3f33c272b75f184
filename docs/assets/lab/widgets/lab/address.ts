/** The link in the page's address. Python reads its parameters. */
import { parametersIn } from "../../address";
import type { Action } from "./actions";

export function linkInAddress(): Action | undefined {
  const parameters = parametersIn();
  return parameters.length ? { type: "link", parameters } : undefined;
}

export function putLinkInAddress(parameters: Record<string, string>): void {
  history.replaceState(null, "", `?${new URLSearchParams(parameters)}`);
}

/** So that a reload finds the reader's game, not the link's. */
export function removeLinkFromAddress(): void {
  if (linkInAddress()) history.replaceState(null, "", location.pathname);
}
