// The offline cache. A new version waits until it is whole, and until someone asks for it.
import { precacheAndRoute } from "workbox-precaching";

declare const FILES: { url: string; revision: string | null }[];
declare const PAGE: string;
declare const self: Window & { skipWaiting(): void; clients: { claim(): void } };

const home = new URL(".", location.href);
const isHome = (url: URL) => url.pathname.replace(/index\.html$/, "") === home.pathname;

precacheAndRoute(FILES, {
  urlManipulation: ({ url }) => (isHome(url) ? [new URL(PAGE, home)] : []),
});
addEventListener("activate", () => self.clients.claim());
addEventListener("message", () => self.skipWaiting());
