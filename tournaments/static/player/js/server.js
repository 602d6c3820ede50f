// The pad's requests, and the table's state as the server last gave it.
import { ask, show } from "../../site/js/live.js";
import { gettext } from "../../site/js/words.js";

const RETRY_MS = [1000, 2000, 4000];
const TURNED_AWAY = { refusal: { message: gettext("The server turned this away. Reload the page: what you entered is kept.") } };

/** Missing on the page of a player who has lost their seat. */
export const region = document.getElementById("table");

/** Resolves to the server's answer, or to null if none came: then the request may or may not have arrived. */
export async function post(action, body) {
  const shownBefore = region?.dataset.etag;
  const answer = await ask(`${action}/${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] },
    body: JSON.stringify(body),
  });
  if (!answer) return null;
  return answer.ok ? { ...JSON.parse(answer.text), shownBefore } : TURNED_AWAY;
}

/** The wait before the next try. The jitter keeps a room of phones from coming back in step. */
export function retryAfter(failures) {
  return RETRY_MS[Math.min(failures, RETRY_MS.length) - 1] * (0.8 + Math.random() * 0.4);
}

export function readTable() {
  return region && JSON.parse(region.querySelector("[data-table]").dataset.table);
}

/** Show the table as it came with an answer, unless a poll has brought a later one while it was on its way. */
export function showTable({ html, etag, version, shownBefore }) {
  if (html && region && (region.dataset.etag === shownBefore || version >= readTable().version)) show(region, html, etag);
}
