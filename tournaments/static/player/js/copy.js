// Keeps a copy of the pad's page and files, from which templates/player/worker.js opens it when the server is out of reach.
// Browsers allow that only over HTTPS and on localhost.

const CACHE = "pads";
const MOST_PAGES = 6;
const LIVE_PARTS = ["table", "played"];

// As the server sent it, before any script has drawn on it. The time at which it was sent would mislead the clock.
const page = document.documentElement.cloneNode(true);
page.removeAttribute("data-now");
// The content security policy would refuse the styles that scripts have set, once they are part of a stored page.
for (const styled of [page, ...page.querySelectorAll("[style]")]) styled.removeAttribute("style");

let work;

const isFile = (url) => /^\/(static|words)\//.test(new URL(url).pathname);

async function copyFiles(cache) {
  await document.fonts.ready;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const linked = [...document.querySelectorAll("link[href], [src]")].map((element) => element.href || element.src);
  const copyFile = async (url) => {
    const response = await fetch(url);
    // A proxy may serve the files without our header, so a wifi's sign-in page is told from them by being HTML.
    if (response.ok && !response.headers.get("Content-Type")?.includes("html")) await cache.put(url, response);
  };
  await Promise.all([...new Set([...loaded, ...linked])].filter(isFile).map(copyFile));
  const pages = (await cache.keys()).filter(({ url }) => !isFile(url) && url !== location.href);
  await Promise.all(pages.slice(0, -MOST_PAGES).map((request) => cache.delete(request)));
}

/** Call this whenever the table has changed. It resolves to whether the pad would now open without the server. */
export async function keepCopy(worker) {
  if (!navigator.serviceWorker || !window.caches) return false;
  for (const id of LIVE_PARTS) page.querySelector(`#${id}`).replaceWith(document.getElementById(id).cloneNode(true));
  try {
    const cache = await caches.open(CACHE);
    work ??= Promise.all([copyFiles(cache), navigator.serviceWorker.register(worker, { scope: "../" })]);
    await cache.put(location.href, new Response(`<!doctype html>${page.outerHTML}`));
    await Promise.all([work, navigator.serviceWorker.ready]);
    return true;
  } catch {
    // The network has gone, or the browser keeps nothing for this site. The next change tries again.
    work = null;
    return false;
  }
}
