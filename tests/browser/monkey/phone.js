// Runs before each page of a monkey's phone. It spoils the network, and keeps a diary that outlasts reloads.
(() => {
  const note = (entry) => (sessionStorage.diary = JSON.stringify([...JSON.parse(sessionStorage.diary ?? "[]"), entry]));

  // Time passes faster here: the waits between tries are cut short, and brief ones end before the next tap.
  const [realTimeout, realClear] = [setTimeout, clearTimeout];
  const brief = new Map();
  window.clearTimeout = (id) => (brief.delete(id), realClear(id));
  window.setTimeout = (call, ms = 0) => {
    const id = realTimeout(() => (brief.delete(id), call()), ms > 500 && ms <= 5000 ? ms / 4 : ms);
    if (ms <= 500) brief.set(id, call);
    return id;
  };

  // sessionStorage.fates says what becomes of the next requests. "away" holds until it is changed.
  const realFetch = fetch;
  let lastAnswer;
  window.fetch = async (url, options) => {
    const fates = JSON.parse(sessionStorage.fates ?? "[]");
    const writes = /^(save|turn|take-back)/.test(url);
    const fate = fates[0] === "away" || writes ? fates[0] : null;
    if (fate && fate !== "away") sessionStorage.fates = JSON.stringify(fates.slice(1));
    if (fate && writes) note({ fate });
    if (fate === "away" || fate === "lost request") throw new TypeError(fate);
    if (fate === "sign-in page") return new Response("{}");
    const answer = realFetch(url, options);
    if (options?.method === "POST") lastAnswer = answer.then((response) => response.clone().text()).catch(() => {});
    const response = await answer;
    if (fate === "lost reply") throw new TypeError(fate);
    if (fate === "slow reply") await new Promise((resolve) => realTimeout(resolve, 400));
    return response;
  };

  // Every change to what the phone holds, and the button that was being pressed, if any.
  const held = (key) => JSON.parse(localStorage.getItem(key))?.rounds ?? {};
  for (const name of ["setItem", "removeItem"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (key, value) {
      if (this !== localStorage) return real.call(this, key, value);
      const before = held(key);
      real.call(this, key, value);
      const after = held(key);
      const by = ["click", "input"].includes(window.event?.type) ? window.event.target.closest("button, input") : null;
      for (const number of Object.keys({ ...before, ...after })) {
        const [was, is] = [before[number], after[number]].map((draft) => (draft ? { queued: draft.queued ?? null, round: draft.round ?? null, unplayed: draft.unplayed ?? null } : null));
        if (JSON.stringify(was) !== JSON.stringify(is)) note({ number: Number(number), was, is, by: by && (by.id || "pad") });
      }
    };
  }

  // What the pad says of itself.
  let said;
  new MutationObserver(() => {
    const saved = document.getElementById("status-word")?.textContent === "Saved";
    const words = document.querySelector(".bar:not([hidden]) #status-rest")?.textContent;
    const holding = Object.keys(localStorage).some((key) => Object.values(held(key)).some((draft) => draft.queued || draft.unplayed));
    const now = JSON.stringify(saved && words && { saved: words, holding });
    if (now !== said && saved && words) note(JSON.parse(now));
    said = now;
  }).observe(document, { subtree: true, childList: true });

  // Taps that reach a button.
  addEventListener("click", ({ target }) => (window.pressed ??= []).push(target.closest("button")), true);

  /** Scrolls to one of the buttons that a finger could reach, and says where it is. `roll` is from 0 to 1. */
  window.aim = async (weights, roll, patient) => {
    for (const [id, call] of [...brief]) (clearTimeout(id), call());
    if (patient) await lastAnswer;
    await new Promise((resolve) => realTimeout(resolve));
    const reachable = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled")].filter((each) => each.checkVisibility());
    const weighed = reachable.map((each) => [each, weights.find(([selector]) => each.matches(selector))[1]]);
    let left = roll * weighed.reduce((sum, [, weight]) => sum + weight, 0);
    const [button] = weighed.find(([, weight]) => (left -= weight) < 0) ?? [];
    if (!button) return null;
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    window.pressed = [];
    return { x: x + width / 2, y: y + height / 2 };
  };
})();
