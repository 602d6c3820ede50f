// Keeps every <div data-live="URL" data-etag="…" data-every="SECONDS"> up to date; tournaments/web/live.py answers.
//
// htmx does the swap, but the request is a plain fetch: htmx writes each failed request to the console,
// and at a venue a dropped connection is ordinary.
//
// Send "live:refresh" to a region to poll it now. Cancel its "live:update" event to put off an update.
(() => {
  const DEFAULT_SECONDS = 5;
  const LONGEST_WAIT_SECONDS = 15;
  const TIMEOUT_MS = 10000;
  const states = new WeakMap();

  const regions = () => [...document.querySelectorAll("[data-live]")];
  const interval = (region) => Number(region.dataset.every || DEFAULT_SECONDS);

  function stateOf(region) {
    if (!states.has(region)) {
      states.set(region, { due: performance.now() + interval(region) * 1000, failures: 0, busy: false });
    }
    return states.get(region);
  }

  // Replacing a region would lose what is being typed or copied there. Other focus is put back afterwards.
  function inUse(region) {
    const selection = getSelection();
    const typing = "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=submit], [readonly])";
    return (
      (region.contains(document.activeElement) && document.activeElement.matches(typing)) ||
      (!selection.isCollapsed && region.contains(selection.anchorNode))
    );
  }

  function swap(region, html) {
    const controls = () => [...region.querySelectorAll("a[href], button, summary, input, [tabindex]")];
    const identity = (control) => control.id || control.getAttribute("href") || control.textContent.trim();
    const focused = controls().find((control) => control === document.activeElement);
    const twins = () => controls().filter((control) => identity(control) === identity(focused));
    const position = focused && twins().indexOf(focused);
    const folds = [...region.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
    const scrolls = [...region.querySelectorAll("[id][tabindex]")].map((box) => [box.id, box.scrollLeft, box.scrollTop]);

    htmx.swap(region, html, { swapStyle: "innerHTML", settleDelay: 0 });

    for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
    for (const [id, left, top] of scrolls) document.getElementById(id)?.scrollTo(left, top);
    if (focused) (twins()[position] || twins()[0])?.focus({ preventScroll: true });
  }

  async function ask(region) {
    const { live: url, etag } = region.dataset;
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
    try {
      const headers = { "HX-Request": "true", ...(etag && { "If-None-Match": etag }) };
      const response = await fetch(url, { headers, cache: "no-store", signal: abort.signal });
      return { response, html: await response.text() };
    } catch {
      return {};
    } finally {
      clearTimeout(timer);
    }
  }

  function apply(region, response, html) {
    const serverTime = Date.parse(response.headers.get("Date"));
    if (serverTime) document.dispatchEvent(new CustomEvent("live:time", { detail: serverTime }));

    if (response.headers.has("HX-Redirect")) return location.assign(response.headers.get("HX-Redirect"));
    // What was here has gone or is no longer ours to see. The whole page will say which.
    if ([403, 404].includes(response.status) || response.headers.has("HX-Refresh")) return location.reload();
    if (response.status !== 200 || inUse(region)) return;
    if (!region.dispatchEvent(new CustomEvent("live:update", { bubbles: true, cancelable: true }))) return;
    region.dataset.etag = response.headers.get("ETag") || "";
    swap(region, html);
  }

  async function poll(region, state) {
    const etag = region.dataset.etag;
    state.busy = true;
    state.due = Infinity;
    const { response, html } = await ask(region);
    const failed = !response || response.status >= 500 || response.status === 429;
    state.busy = false;
    state.failures = failed ? state.failures + 1 : 0;
    const seconds = Math.max(interval(region), Math.min(interval(region) * state.failures, LONGEST_WAIT_SECONDS));
    // The jitter keeps a room of phones from asking in step.
    state.due = Math.min(state.due, performance.now() + seconds * (900 + Math.random() * 200));
    if (!failed && region.isConnected && region.dataset.etag === etag) apply(region, response, html);
  }

  function tick() {
    const all = regions();
    const lost = all.some((region) => !navigator.onLine || stateOf(region).failures > 1);
    document.getElementById("connection-lost")?.toggleAttribute("hidden", !lost);
    if (document.hidden || !navigator.onLine) return;
    for (const region of all) {
      const state = stateOf(region);
      if (!state.busy && state.due <= performance.now()) poll(region, state);
    }
  }

  function refresh(some) {
    for (const region of some) stateOf(region).due = 0;
    tick();
  }

  document.addEventListener("live:refresh", ({ target }) => refresh([target]), true);
  document.addEventListener("visibilitychange", () => refresh(regions()));
  addEventListener("online", () => refresh(regions()));
  addEventListener("pageshow", () => {
    const [navigation] = performance.getEntriesByType("navigation");
    if (navigation?.type === "back_forward") refresh(regions());
  });
  setInterval(tick, 250);
})();
