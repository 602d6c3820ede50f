// Counts down every [data-deadline] by the server's time, because a phone's own clock may be wrong.
// Also words each time[data-moment] as a date, and each time[data-since] as how long ago it was.
(() => {
  const SOON_SECONDS = 300;
  const TOLERANCE_MS = 2000; // A Date header is whole seconds, and takes a moment to arrive.

  const [navigation] = performance.getEntriesByType("navigation");
  const sinceAnswer = performance.now() - (navigation?.responseStart || 0);
  // A page that was kept for use offline does not say when it was sent.
  let ahead = Date.parse(document.querySelector("[data-now]")?.dataset.now) - (Date.now() - sinceAnswer) || 0;

  const { lang } = document.documentElement;
  const inUnits = (number, unit) => number.toLocaleString(lang, { style: "unit", unit, unitDisplay: "narrow" });
  const ago = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
  // The server's time zone need not be the reader's.
  const moment = new Intl.DateTimeFormat(lang, { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

  function spell(seconds) {
    const two = (number) => String(number).padStart(2, "0");
    const hours = Math.floor(seconds / 3600);
    if (hours >= 24) return `${inUnits(Math.floor(hours / 24), "day")} ${inUnits(hours % 24, "hour")}`;
    const minutes = Math.floor(seconds / 60) % 60;
    return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }

  function write(element, text) {
    if (element && element.textContent !== text) element.textContent = text;
  }

  let wasRunning = false;

  function tick() {
    for (const time of document.querySelectorAll("time[data-moment]")) write(time, moment.format(new Date(time.dateTime)));
    for (const time of document.querySelectorAll("time[data-since]")) {
      const minutes = Math.floor((Date.now() + ahead - Date.parse(time.dateTime)) / 60_000);
      write(time, minutes > 0 ? ago.format(-minutes, "minute") : ago.format(0, "second"));
    }
    const clocks = document.querySelectorAll("[data-deadline]");
    for (const clock of clocks) {
      const { deadline, pausedAt } = clock.dataset;
      const left = Math.ceil((Date.parse(deadline) - (pausedAt ? Date.parse(pausedAt) : Date.now() + ahead)) / 1000);
      const soon = Number(clock.dataset.soon || SOON_SECONDS);
      clock.dataset.state = left <= 0 ? "over" : left <= soon ? "soon" : "running";
      write(clock.querySelector(".clock__time"), spell(Math.abs(left)));
      const label = clock.querySelector(".clock__label");
      write(label, label?.dataset[left < 0 ? "over" : "left"]);
      // A screen reader is told once, when the colour changes. A page with a clock for each table would never be quiet.
      if (clocks.length === 1 && wasRunning && clock.dataset.state === "soon") document.dispatchEvent(new CustomEvent("speak", { detail: clock.textContent }));
      wasRunning = clock.dataset.state === "running";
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
