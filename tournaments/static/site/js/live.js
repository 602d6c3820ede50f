// Keeps every live region of a page up to date. tournaments/web/live.py answers.
//
//   <div data-live="URL" data-etag="…" data-stream="URL" data-every="SECONDS" data-recheck="SECONDS">
//
// A page has one stream, named by the first data-stream anywhere on it. A region is asked for when the stream has
// news, and `recheck` seconds after the last time in any case.
// While there is no stream it is asked for `every` so many seconds. Nothing is asked while the tab is hidden.
//
// An answer is the region's new content. A top-level element in it with `hx-swap-oob` and an id is for the
// element of that id elsewhere on the page. A <form data-narrows> in a region changes its query as it is typed in.
// A screen reader is told of each [data-spoken] element in it whose words are new.
// A region sends "live:shown" after each update, and is asked for at once when it is sent "live:refresh".
// After the server is upgraded, the page reloads, unless someone is typing or it cancels "live:outdated".
import { patch } from "./patch.js";
import { headlines, speakNews } from "./speak.js";
import { Stream } from "./stream.js";

const EVERY_SECONDS = 3;
const RECHECK_SECONDS = 30;
// The least time between two requests for news.
const GAP_MS = 250;
const LONGEST_WAIT_MS = 10_000;
const TIMEOUT_MS = 8000;
const TYPING_MS = 250;
// This file is /static/BUILD/site/js/live.js.
const BUILD = new URL(import.meta.url).pathname.match(/^\/static\/(\w+)\/site\//)?.[1] ?? "";

/**
 * Resolves to Roundkeeper's answer, or to null if none came: then the request may or may not have arrived.
 * It tries whatever navigator.onLine says, because that is false on some networks that have no internet.
 */
export async function ask(url, options = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const request = { cache: "no-store", ...options, headers: { ...options.headers, "X-Roundkeeper-Build": BUILD } };
    const response = await fetch(url, { ...request, signal: abort.signal });
    const { status, ok, headers } = response;
    // A wifi sign-in page or a proxy may answer in the server's place, with any status.
    if (!headers.has("X-Roundkeeper") || status >= 500 || [408, 429].includes(status)) return null;
    const time = Date.parse(headers.get("Date"));
    if (time) document.dispatchEvent(new CustomEvent("live:time", { detail: time }));
    return { status, ok, headers, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

const isOutdated = (headers) => Boolean(BUILD) && (headers.get("X-Roundkeeper-Build") ?? BUILD) !== BUILD;

function mayReload() {
  const field = document.activeElement;
  const typing = field?.matches("textarea, input:not([type=checkbox], [type=radio])") && field.value !== field.defaultValue;
  return !typing && !document.querySelector("dialog[open]") && document.dispatchEvent(new Event("live:outdated", { cancelable: true }));
}

class Region {
  constructor(element) {
    this.element = element;
    this.failures = 0;
    this.gone = false;
    this.busy = false;
    // Advances when an answer that is on its way has been overtaken.
    this.epoch = 0;
    this.askedAt = -Infinity;
    this.due = Infinity;
    this.askWithin(this.usualWait());
  }

  /** The jitter keeps a room of phones from asking in step. */
  usualWait() {
    const { every = EVERY_SECONDS, recheck = RECHECK_SECONDS } = this.element.dataset;
    const interval = (stream?.alive ? recheck : every) * 1000;
    // One lost request is tried again soon. After that, the server is given room.
    const wait = this.failures ? Math.min(1000 * this.failures, LONGEST_WAIT_MS) : interval;
    return wait * (0.8 + Math.random() * 0.2);
  }

  askWithin(ms) {
    this.due = Math.min(this.due, performance.now() + ms);
    clearTimeout(this.timer);
    if (!this.busy) this.timer = setTimeout(() => document.hidden || this.poll(), this.due - performance.now());
  }

  /** However fast the news comes, a region asks at most once in each spread, and within one spread of the news. */
  hearNews(spread) {
    const rested = this.askedAt + Math.max(GAP_MS, spread * 1000) - performance.now();
    this.askWithin(Math.max(rested, Math.random() * spread * 1000));
  }

  async poll() {
    const { element, epoch } = this;
    const { live: url, etag } = element.dataset;
    [this.busy, this.due, this.askedAt] = [true, Infinity, performance.now()];
    const answer = await ask(url, { headers: { "HX-Request": "true", ...(etag && { "If-None-Match": etag }) } });
    this.busy = false;
    this.failures = answer ? 0 : this.failures + 1;
    // Whatever stopped the request has probably cut the stream too.
    if (!answer) stream?.drop();
    this.askWithin(epoch === this.epoch ? this.usualWait() : 0);
    if (answer && epoch === this.epoch) this.take(answer);
    drawNotices();
  }

  take({ status, headers, text }) {
    if (headers.has("HX-Refresh") || (isOutdated(headers) && mayReload())) return location.reload();
    // The server is busy, and has not looked.
    if (status === 204) return this.askWithin((headers.get("Retry-After") || 1) * (500 + Math.random() * 1000));
    // It may come back, as a heat does that is taken down and published again.
    this.gone = status >= 400;
    if (status === 200) this.show(text, headers.get("ETag"));
    // The same content, under a tag that the server can check more cheaply.
    if (status === 304) this.element.dataset.etag = headers.get("ETag") ?? this.element.dataset.etag;
  }

  show(html, etag) {
    const holder = document.createElement("template");
    holder.innerHTML = html;
    for (const part of holder.content.querySelectorAll("[hx-swap-oob]")) {
      part.remove();
      const elsewhere = document.getElementById(part.id);
      if (elsewhere) patch(elsewhere, part);
    }
    const before = headlines(this.element);
    patch(this.element, holder.content);
    speakNews(this.element, before);
    this.element.dataset.etag = etag ?? "";
    this.epoch += 1;
    this.element.dispatchEvent(new CustomEvent("live:shown", { bubbles: true }));
  }

  /** Show what a search form asks for, as if it had been sent. Like any update, it is tried until it comes. */
  narrow(form, wait) {
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(null, "", `${location.pathname}${String(query) && "?"}${query}`);
    const url = new URL(this.element.dataset.live, location.href);
    if (url.searchParams.has("live")) query.set("live", "1");
    Object.assign(this.element.dataset, { live: `${url.pathname}?${query}`, etag: "" });
    this.epoch += 1;
    this.due = Infinity;
    this.askWithin(wait);
  }
}

const streamed = document.querySelector("[data-stream]");
const stream =
  streamed &&
  new Stream(streamed.dataset.stream, {
    onNews: (spread) => regions.forEach((region) => region.hearNews(spread)),
    onLost: () => regions.forEach((region) => region.askWithin(Math.random() * region.usualWait())),
  });
const regions = new Map([...document.querySelectorAll("[data-live]")].map((each) => [each, new Region(each)]));

/** Show content that came some other way, such as with the answer to a POST. */
export const show = (element, html, etag) => regions.get(element).show(html, etag);

export const refresh = (element) => regions.get(element).askWithin(0);

function refreshAll() {
  for (const region of regions.values()) region.askWithin(0);
}

function drawNotices() {
  const all = [...regions.values()];
  const gone = all.some((region) => region.gone);
  const lost = all.some((region) => region.failures > 1);
  document.documentElement.toggleAttribute("data-gone", gone);
  document.getElementById("live-gone")?.toggleAttribute("hidden", !gone);
  document.getElementById("connection-lost")?.toggleAttribute("hidden", !lost);
}

for (const [name, wait] of [["input", TYPING_MS], ["submit", 0]]) {
  document.addEventListener(name, (event) => {
    const form = event.target.closest("form[data-narrows]");
    if (!form) return;
    event.preventDefault();
    regions.get(form.closest("[data-live]")).narrow(form, wait);
  });
}
document.addEventListener("live:refresh", ({ target }) => refresh(target), true);
document.addEventListener("visibilitychange", refreshAll);
addEventListener("online", refreshAll);
addEventListener("offline", refreshAll);
addEventListener("pageshow", ({ persisted }) => {
  const [navigation] = performance.getEntriesByType("navigation");
  if (persisted || navigation?.type === "back_forward") refreshAll();
});
