// Counts down every [data-deadline] by the server's time, because a phone's own clock may be wrong.
(() => {
  const SOON_SECONDS = 300;
  const TOLERANCE_MS = 2000; // A Date header is whole seconds, and takes a moment to arrive.

  const [navigation] = performance.getEntriesByType("navigation");
  const sinceAnswer = performance.now() - (navigation?.responseStart || 0);
  // A page that was kept for use offline does not say when it was sent.
  let ahead = Date.parse(document.querySelector("[data-now]")?.dataset.now) - (Date.now() - sinceAnswer) || 0;

  function spell(seconds) {
    const two = (number) => String(number).padStart(2, "0");
    const hours = Math.floor(seconds / 3600);
    const minutes = Math.floor(seconds / 60) % 60;
    return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }

  function write(element, text) {
    if (element && element.textContent !== text) element.textContent = text;
  }

  function tick() {
    for (const clock of document.querySelectorAll("[data-deadline]")) {
      const { deadline, pausedAt } = clock.dataset;
      const left = Math.ceil((Date.parse(deadline) - (pausedAt ? Date.parse(pausedAt) : Date.now() + ahead)) / 1000);
      const soon = Number(clock.dataset.soon || SOON_SECONDS);
      clock.dataset.state = left <= 0 ? "over" : left <= soon ? "soon" : "running";
      write(clock.querySelector(".clock__time"), spell(Math.abs(left)));
      const label = clock.querySelector(".clock__label");
      write(label, label?.dataset[left < 0 ? "over" : "left"]);
    }
  }

  document.addEventListener("live:time", ({ detail: serverTime }) => {
    const measured = serverTime + 500 - Date.now();
    if (Math.abs(measured - ahead) > TOLERANCE_MS) ahead = measured;
  });
  document.addEventListener("live:shown", tick);
  setInterval(tick, 250);
  tick();
})();
