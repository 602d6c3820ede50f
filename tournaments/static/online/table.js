// Sends a move from the online table. The server lists every legal move as a button, so no rule lives here.
import { ask, refresh } from "../site/js/live.js";
import { focusTopOf } from "../site/js/patch.js";
import { gettext } from "../site/js/words.js";

const RETRY_MS = 2000;
const MESSAGE_MS = 6000;

const form = document.getElementById("online");
const region = form.querySelector("[data-live]");
const message = document.getElementById("online-message");
let sentFor = null;
let messageTimer;

const turn = () => `${form.elements.round?.value} ${form.elements.turn?.value}`;
const owed = () => form.querySelector("[name=move]") && turn();
let lastOwed = owed();

function say(text, { briefly = false } = {}) {
  clearTimeout(messageTimer);
  message.textContent = text;
  message.hidden = !text;
  if (briefly) messageTimer = setTimeout(say, MESSAGE_MS, "");
}

function offerMove() {
  const picks = [...form.querySelectorAll(".pick:checked")].map((input) => input.value).join(" ");
  for (const button of form.querySelectorAll("[data-picks]")) button.hidden = button.dataset.picks !== picks;
  for (const button of form.querySelectorAll("[name=move]")) button.disabled = sentFor === turn();
  form.querySelector("[data-no-pick]")?.toggleAttribute("hidden", !!form.querySelector("[data-picks]:not([hidden])"));
}

// A move names its round and turn, so sending it again can never play it twice.
async function deliver(body) {
  for (;;) {
    const answer = await ask(form.action, { method: "POST", body });
    if (answer) return answer;
    say(gettext("Your move has not gone through yet. Still trying…"));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

form.addEventListener("change", offerMove);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button?.name !== "move" || button.hidden || sentFor === turn()) return;
  const body = new URLSearchParams(new FormData(form));
  body.set("move", button.value);
  sentFor = turn();
  // The button is about to be disabled, which would drop the focus.
  if (button.matches(":focus")) focusTopOf(region);
  offerMove();
  const answer = await deliver(body);
  say("");
  if (!answer.ok) {
    const explained = answer.headers.get("Content-Type") === "application/json";
    say(explained ? JSON.parse(answer.text).message : gettext("The move was refused. Reload the page."), { briefly: true });
    sentFor = null;
    offerMove();
  }
  refresh(region);
});

region.addEventListener("live:shown", () => {
  if (sentFor !== turn()) sentFor = null;
  // A new move has a clock on it, so it is brought into view.
  if (owed() && owed() !== lastOwed) scrollTo(0, 0);
  lastOwed = owed();
  offerMove();
});

offerMove();
