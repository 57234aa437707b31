// Keeping the site for use with no signal, and taking a new version when someone asks for it.
import { signal } from "@preact/signals";
import { home } from "../site";

export const offlineReady = signal(false);
export const update = signal<ServiceWorker | null>(null);

/**
 * A browser inside another app, such as Messenger's, has storage of its own and may save no file.
 * Android marks those with "wv". On an iPhone they have no service worker.
 */
export const inAnotherApp =
  /FBAN|FB_IAB|Instagram|; wv\)/.test(navigator.userAgent) ||
  (/iPhone/.test(navigator.userAgent) && isSecureContext && !navigator.serviceWorker);

export async function keepOffline() {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  // The old version's files are gone once the new one is in charge, so every tab starts afresh.
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  const registration = await workers.register(new URL("sw.js", home)).catch(() => null);
  if (!registration) return;
  const look = () => {
    update.value = registration.active && registration.waiting;
    offlineReady.value = registration.active !== null;
    registration.installing?.addEventListener("statechange", look);
  };
  registration.addEventListener("updatefound", look);
  look();
  document.addEventListener("visibilitychange", () => {
    // This fires as the page unloads too, and an update begun then blocks WebKit's next page.
    if (!document.hidden) registration.update().catch(() => {});
  });
}
