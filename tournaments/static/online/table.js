// Sends a move from the online table. The server lists every legal move as a button, so no rule lives here.
(() => {
  const RETRY_MS = 2000;
  const TIMEOUT_MS = 8000;
  const BOTS_ANSWER_MS = 400;
  const MESSAGE_MS = 6000;

  const form = document.getElementById("online");
  const region = form.querySelector("[data-live]");
  const message = document.getElementById("online-message");
  const spoken = document.getElementById("online-spoken");
  let picked = [];
  let sentFor = null;
  let messageTimer;

  const turn = () => `${form.elements.round?.value} ${form.elements.turn?.value}`;
  const refresh = () => region.dispatchEvent(new CustomEvent("live:refresh"));

  function say(text, { briefly = false } = {}) {
    clearTimeout(messageTimer);
    message.textContent = text;
    message.hidden = !text;
    if (briefly) messageTimer = setTimeout(say, MESSAGE_MS, "");
  }

  function offerMove() {
    const checked = [...form.querySelectorAll(".pick:checked")];
    const picks = checked.map((input) => input.value).join(" ");
    picked = checked.map((input) => input.id);
    for (const button of form.querySelectorAll("[data-picks]")) button.hidden = button.dataset.picks !== picks;
    for (const button of form.querySelectorAll("[name=move]")) button.disabled = sentFor === turn();
    form.querySelector("[data-no-pick]")?.toggleAttribute("hidden", !!form.querySelector("[data-picks]:not([hidden])"));
  }

  // A move names its round and turn, so sending it again can never play it twice.
  async function deliver(body) {
    for (;;) {
      const abort = new AbortController();
      const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
      const response = await fetch(form.action, { method: "POST", body, signal: abort.signal }).catch(() => null);
      clearTimeout(timer);
      if (response && response.status < 500 && response.status !== 429) return response;
      say("Your move has not gone through yet. Still trying…");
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
    offerMove();
    const response = await deliver(body);
    say("");
    if (!response.ok) {
      const refusal = await response.json().catch(() => ({ message: "The move was refused. Reload the page." }));
      say(refusal.message, { briefly: true });
      sentFor = null;
      offerMove();
    }
    refresh();
    setTimeout(refresh, BOTS_ANSWER_MS);
  });

  // Other seats' moves redraw the table. What this player has ticked for this turn must outlive that.
  new MutationObserver(() => {
    if (sentFor !== turn()) sentFor = null;
    for (const id of picked) document.getElementById(id)?.click();
    offerMove();
    const news = region.querySelector("[data-spoken]")?.textContent || "";
    if (spoken.textContent !== news) spoken.textContent = news;
  }).observe(region, { childList: true });

  offerMove();
})();
