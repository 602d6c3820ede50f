// Shows the projector's slides in turn, and keeps its place when new ones come, unless they are a new heat's seating.
(() => {
  const SECONDS_A_SLIDE = 10;
  const SEATING_ALONE_MS = 180_000;
  const SMALLEST_FIT = 0.3;
  const pause = document.getElementById("pause");
  const slides = (which = "") => [...document.querySelectorAll(`.slide${which}`)];
  const seating = () => slides("[data-seating]");
  let seated = seating()[0]?.dataset.seating;
  let seatingAloneUntil = 0;
  let current = null;
  let timer = null;

  /** Use the largest letters with which nothing is cut off. */
  function fit(slide) {
    const list = slide.querySelector("ul, ol");
    const spills = () => slide.scrollHeight > slide.clientHeight + 1 || slide.scrollWidth > slide.clientWidth + 1;
    for (let size = 1; list && size > SMALLEST_FIT; size *= 0.96) {
      list.style.setProperty("--fit", size);
      if (!spills()) break;
    }
  }

  function show(step, among = slides()) {
    const index = among.findIndex((slide) => slide.id === current);
    const shown = among[index < 0 ? 0 : (index + step + among.length) % among.length];
    current = shown.id;
    for (const slide of slides()) slide.hidden = slide !== shown;
    fit(shown);
    return shown;
  }

  function turn(step, among) {
    const { seconds = SECONDS_A_SLIDE } = show(step, among).dataset;
    clearTimeout(timer);
    if (pause.getAttribute("aria-pressed") === "false") timer = setTimeout(turnByItself, seconds * 1000);
  }

  function turnByItself() {
    turn(1, performance.now() < seatingAloneUntil && seating().length ? seating() : slides());
  }

  // The room is waiting for new seating, so it goes up at once, paused or not, and stays while people sit down.
  function update() {
    const before = seated;
    seated = seating()[0]?.dataset.seating;
    if (!seated || seated === before) return show(0);
    seatingAloneUntil = performance.now() + SEATING_ALONE_MS;
    pause.setAttribute("aria-pressed", false);
    current = null;
    turn(0, seating());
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

  document.addEventListener("live:shown", update);
  addEventListener("resize", () => show(0));
  document.fonts.addEventListener("loadingdone", () => show(0));
  stayAwake();
  wake();
  turn(0);
})();
