/** The page's side of the service worker. */
import { create } from "../dom";

export type StorageProgress = { stored: number; total: number } | { failure: "quota" | "network" };

const SCRIPT = new URL("../../sw.js", import.meta.url).href;
const NEWS_MS = 6000;

/** Undefined where service workers are refused; nothing else depends on them. */
export async function storeEssentials(): Promise<ServiceWorkerRegistration | undefined> {
  if (!OFFLINE_ENABLED) return undefined;
  try {
    const registration = await navigator.serviceWorker.register(SCRIPT);
    if (!registration.active) announceOnceStored();
    return registration;
  } catch {
    return undefined;
  }
}

export async function whenEssentialsAreStored(tell: () => void): Promise<void> {
  // The worker of another site, in a folder above this one, would be ready too.
  if ((await navigator.serviceWorker?.ready)?.active?.scriptURL === SCRIPT) tell();
}

/** Over the header, where it hides nothing of a game. An activity has no header, and no news. */
function announceOnceStored(): void {
  const news = create("p", "offline-news");
  news.setAttribute("role", "status");
  if (!document.querySelector(".offline-news")) document.querySelector(".header-bar")?.append(news);
  whenEssentialsAreStored(() => {
    news.textContent = "Leçon disponible hors ligne";
    setTimeout(() => news.remove(), NEWS_MS);
  });
}
