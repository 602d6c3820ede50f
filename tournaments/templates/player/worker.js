// A service worker that opens a pad from the phone's own copy when the server is out of reach.
// The server always comes first. static/player/js/copy.js makes the copies, and nothing else passes through here.

const CACHE = "pads";
const PATIENCE_MS = 4000;
const PAGE_HEADERS = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "{{ policy|escapejs }}" };

// Once a page has come from its copy, its files do not each wait for the server in turn.
let serverIsAway = false;

async function answer(request) {
  const isPage = request.mode === "navigate";
  const copy = await caches.match(request.url, { cacheName: CACHE, ignoreVary: true });
  if (isPage) serverIsAway = false;
  if (!copy) return fetch(request);
  if (serverIsAway) return copy;
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => null), patience]);
  if (!isPage) return response?.ok && !response.headers.get("Content-Type")?.includes("html") ? response : copy;
  if (response && (await isOurs(response))) return response;
  serverIsAway = true;
  return new Response(copy.body, { headers: PAGE_HEADERS });
}

/** A wifi sign-in page may answer in the server's place, or redirect to itself. */
async function isOurs(response) {
  // The headers of a redirect are hidden, so the server is asked whether it is there.
  if (response.type === "opaqueredirect") response = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  return Boolean(response?.headers.has("X-Roundkeeper")) && response.status < 500;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method === "GET" && (mode === "navigate" || /^\/(static|words)\//.test(new URL(url).pathname))) event.respondWith(answer(event.request));
});

// static/player/js/signals.js shows the notifications. A page that is open already is brought forward, with what it holds.
addEventListener("notificationclick", (event) => {
  const { url } = event.notification.data;
  event.notification.close();
  event.waitUntil(
    clients.matchAll({ type: "window", includeUncontrolled: true }).then((pages) => pages.find((page) => page.url === url)?.focus() ?? clients.openWindow(url)),
  );
});
