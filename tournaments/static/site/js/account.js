// Opens a row of the standings in place. Without this script, the row's link leads to a page with the same account.
import { ask } from "./live.js";
import { patch } from "./patch.js";
import { gettext } from "./words.js";

const DOUBLE_TAP_MS = 400;
const RETRY_MS = 3000;

// The accounts that are open, by the id of the link that opened each. A live update takes these rows out, since the server never sends them.
const opened = new Map();
let lastTap = { id: null, at: 0 };

function say(account, text) {
  account.cell.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  account.etag = null;
}

function place(link, account) {
  const above = link.closest("tr");
  account.cell.colSpan = above.cells.length;
  if (above.nextElementSibling !== account.row) above.after(account.row);
  link.setAttribute("aria-expanded", "true");
}

async function load(id) {
  const [account, link] = [opened.get(id), document.getElementById(id)];
  if (!account || !link) return;
  const url = new URL(link.href);
  url.searchParams.set("part", "1");
  clearTimeout(account.retry);
  const turn = ++account.turn;
  const answer = await ask(url, { headers: account.etag ? { "If-None-Match": account.etag } : {}, redirect: "error" });
  if (turn !== account.turn) return;
  if (answer?.status === 200) {
    const fresh = Object.assign(document.createElement("template"), { innerHTML: answer.text });
    patch(account.cell, fresh.content);
    account.etag = answer.headers.get("ETag");
  } else if (answer?.status >= 400) {
    say(account, gettext("These points can no longer be shown."));
  } else if (answer?.status !== 304) {
    if (!answer) say(account, gettext("No connection. These points will be shown when it is back."));
    account.retry = setTimeout(() => load(id), RETRY_MS);
  }
}

function open(link) {
  const row = Object.assign(document.createElement("tr"), { className: "account__row" });
  const account = { row, cell: row.insertCell(), turn: 0 };
  say(account, gettext("Adding up…"));
  opened.set(link.id, account);
  place(link, account);
  load(link.id);
}

function close(link) {
  opened.get(link.id).row.remove();
  opened.delete(link.id);
  link.setAttribute("aria-expanded", "false");
}

/** Put each open account back under its row, wherever that now is, and bring it up to date. */
function follow() {
  for (const [id, account] of opened) {
    const link = document.getElementById(id);
    if (link) place(link, account);
    else account.row.remove();
    load(id);
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest(".account__link");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (lastTap.id === link.id && event.timeStamp - lastTap.at < DOUBLE_TAP_MS) return;
  lastTap = { id: link.id, at: event.timeStamp };
  (opened.has(link.id) ? close : open)(link);
});
for (const name of ["live:shown", "htmx:afterSwap"]) document.addEventListener(name, follow);
