// Tells a player of a new table or their move: in the tab's title, and in whichever other ways they have asked for.
//
// The news is in [data-news] elements. While the page is looked at, they come with its live region. A hidden tab
// holds no stream and does not update, and a finished match's page follows no other, so then this asks for the news alone.
import { ask } from "../../site/js/live.js";
import { notify, sound, vibrate } from "./signals.js";

// The time between polls: eager while a move clock runs or the player has asked for a signal, and otherwise idle.
const EAGER_MS = 3000;
const IDLE_MS = 10_000;
const CHOSEN = "alerts";
const TOLD = "alerts:told";
const MOST_REMEMBERED = 20;

const box = document.getElementById("alerts");
const { url, here, about, icon, worker } = box.dataset;
const region = document.querySelector("[data-live]");
const signals = { sound, vibrate, notify };
const title = document.title;
const seen = new Set([here]);
let chosen = [];
let etag, timer, asked;
let ended = false;

function recall(name) {
  try {
    return [...JSON.parse(localStorage.getItem(name))];
  } catch {
    return name === CHOSEN ? chosen : [];
  }
}

function remember(name, list) {
  try {
    localStorage.setItem(name, JSON.stringify(list));
  } catch {
    // The browser keeps nothing for this site, so a choice lasts as long as the page.
  }
}

const newsIn = (root) =>
  [...root.querySelectorAll("[data-news]")].map(({ dataset }) => ({ ...dataset, url: new URL(dataset.url, location.href).href }));

/** `all` is the table, if there is one, and then the move. */
function tell(all, { quietly = false } = {}) {
  const latest = all.findLast(({ key }) => key !== here);
  document.title = latest ? `● ${latest.text} · ${title}` : title;
  if (!latest && notify.available) notify.clear();

  // Another of this browser's tabs may have said it already.
  const told = recall(TOLD);
  const fresh = all.filter(({ key }) => !seen.has(key) && !told.includes(`${about}:${key}`));
  for (const { key } of all) seen.add(key);
  if (!fresh.length) return;
  remember(TOLD, [...told, ...fresh.map(({ key }) => `${about}:${key}`)].slice(-MOST_REMEMBERED));
  if (!quietly) for (const name of chosen) signals[name].give({ ...fresh.at(-1), about, icon, worker });
}

function offerNextTable(all) {
  const notice = document.getElementById("next-table");
  const next = all.find(({ news, key }) => news === "table" && key !== here);
  if (!notice) return;
  notice.hidden = !next;
  if (next) notice.querySelector("a").textContent = next.text;
}

const regionFallsShort = () => document.hidden || Boolean(region.querySelector("[data-match-over]"));

async function askForNews() {
  const answer = await ask(url, { headers: { "HX-Request": "true", ...(etag && { "If-None-Match": etag }) } });
  if (answer?.status === 404) ended = true;
  if (answer?.status === 304) etag = answer.headers.get("ETag") ?? etag;
  if (answer?.status === 200) {
    const holder = document.createElement("template");
    holder.innerHTML = answer.text;
    etag = answer.headers.get("ETag");
    ended = Boolean(holder.content.querySelector("[data-no-more-news]"));
    asked = newsIn(holder.content);
  }
  if (answer && asked && regionFallsShort()) {
    tell(asked);
    offerNextTable(asked);
  }
}

function watch() {
  if (timer || ended || !regionFallsShort()) return;
  const wait = chosen.length || document.getElementById("online") ? EAGER_MS : IDLE_MS;
  timer = setTimeout(async () => {
    await askForNews();
    timer = null;
    watch();
  }, wait * (0.8 + Math.random() * 0.2));
}

function drawChoices() {
  chosen = recall(CHOSEN).filter((name) => signals[name]?.available && (name !== "notify" || notify.isAllowed()));
  for (const input of box.querySelectorAll("input")) {
    input.checked = chosen.includes(input.name);
    input.closest("label").hidden = !signals[input.name].available;
  }
  box.querySelector("[data-why=insecure]").hidden = isSecureContext;
}

async function unlockSound() {
  if (!chosen.includes("sound") || !sound.isLocked()) return;
  const hint = document.getElementById("alerts-muted");
  hint.hidden = false;
  await sound.unlock();
  hint.hidden = true;
}

box.addEventListener("change", async ({ target: input }) => {
  const denied = input.name === "notify" && input.checked && !(await notify.allow());
  box.querySelector("[data-why=denied]").hidden = !denied;
  if (denied) input.checked = false;
  chosen = [...box.querySelectorAll("input:checked")].map(({ name }) => name);
  remember(CHOSEN, chosen);
  await unlockSound();
  // A sample, by which to set the volume.
  if (input.checked && input.name !== "notify") signals[input.name].give();
});

region.addEventListener("live:shown", () => {
  if (!region.querySelector("[data-match-over]")) tell(newsIn(region));
  else if (!asked) tell([]);
  watch();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && notify.available) notify.clear();
  watch();
});
for (const name of ["click", "keydown"]) document.addEventListener(name, unlockSound);
addEventListener("storage", ({ key }) => key === CHOSEN && drawChoices());

drawChoices();
unlockSound();
tell(newsIn(region), { quietly: true });
watch();
box.hidden = false;
