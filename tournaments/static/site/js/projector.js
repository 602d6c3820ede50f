// Shows the projector's slides in turn, and keeps its place when a poll brings new ones.
(() => {
  const SECONDS_A_SLIDE = 10;
  const pause = document.getElementById("pause");
  const slides = () => [...document.querySelectorAll(".slide")];
  let current = null;
  let timer = null;

  function show(step) {
    const all = slides();
    const index = Math.max(all.findIndex((slide) => slide.id === current), 0);
    current = all[(index + step + all.length) % all.length].id;
    for (const slide of all) slide.hidden = slide.id !== current;
  }

  function turn(step) {
    show(step);
    clearTimeout(timer);
    if (pause.getAttribute("aria-pressed") === "false") timer = setTimeout(turn, SECONDS_A_SLIDE * 1000, 1);
  }

  pause.addEventListener("click", () => {
    pause.setAttribute("aria-pressed", pause.getAttribute("aria-pressed") === "false");
    turn(0);
  });
  document.getElementById("previous").addEventListener("click", () => turn(-1));
  document.getElementById("next").addEventListener("click", () => turn(1));

  // A presenter's remote sends Page Up and Page Down.
  const STEPS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };
  addEventListener("keydown", ({ key }) => key in STEPS && turn(STEPS[key]));

  const fullScreen = document.getElementById("full-screen");
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );

  // The controls are for whoever is at the laptop, so they leave the wall when that person does.
  let fade = null;
  function wake() {
    document.body.classList.remove("resting");
    clearTimeout(fade);
    fade = setTimeout(() => document.body.classList.add("resting"), 4000);
  }
  for (const name of ["pointermove", "pointerdown", "focusin", "keydown"]) addEventListener(name, wake);

  // Browsers keep the screen on only for HTTPS and localhost, and may decline.
  const stayAwake = () => !document.hidden && navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);

  document.addEventListener("htmx:afterSwap", () => show(0));
  stayAwake();
  wake();
  turn(0);
})();
