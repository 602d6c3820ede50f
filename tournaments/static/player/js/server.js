// The pad's requests, and the table's state as the server last gave it.
import { show } from "../../site/js/live.js";

const TIMEOUT_MS = 8000;
const RETRY_MS = [1000, 2000, 4000];

export const region = document.getElementById("table");

/** Resolves to the server's answer, or to null if none came: then the request may or may not have arrived. */
export async function post(action, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    if (!navigator.onLine) return null;
    const response = await fetch(`${action}/${location.search}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    if (response.status >= 500 || [408, 429].includes(response.status)) return null;
    if (!response.ok) return { refusal: { message: "The server turned this away. Reload the page: what you entered is kept." } };
    // A wifi sign-in page answers 200 too, but not in JSON.
    return await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** The wait before the next try. The jitter keeps a room of phones from coming back in step. */
export function retryAfter(failures) {
  return RETRY_MS[Math.min(failures, RETRY_MS.length) - 1] * (0.8 + Math.random() * 0.4);
}

export function readTable() {
  return JSON.parse(region.querySelector("[data-table]").dataset.table);
}

/** Show the table as it came with an answer, unless a poll has already brought a later one. */
export function showTable(answer) {
  if (!answer.html || answer.version < readTable().version) return;
  show(region, answer.html, answer.etag);
}
