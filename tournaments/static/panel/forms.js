// Small helps for the panel's forms.
(() => {
  const RESEND_AFTER_MS = 4000;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];

  // data-when="NAME=a,b" is shown only while the field NAME has one of those values. Unticked is empty.
  function showWhatApplies() {
    for (const part of all("[data-when]")) {
      const [name, values] = part.dataset.when.split("=");
      const field = part.closest("form").elements[name];
      const value = field.type === "checkbox" && !field.checked ? "" : field.value;
      const needsMending = !part.matches(".stage, .heat-game") && part.querySelector(".errorlist");
      part.hidden = !values.split(",").includes(value) && !needsMending;
    }
  }

  function addStage() {
    const total = document.getElementById("id_stages-TOTAL_FORMS");
    const html = document.getElementById("new-stage").innerHTML.replaceAll("__prefix__", total.value++);
    const stages = document.getElementById("stages");
    stages.insertAdjacentHTML("beforeend", html);
    stages.lastElementChild.querySelector("[type=radio]:checked").focus();
    total.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function addGame(stage) {
    const count = document.getElementById(`id_${stage}-game_count`);
    const html = document.getElementById("new-game").innerHTML.replaceAll("__game__", `${stage}-games-${count.value++}`);
    const games = document.getElementById(`${stage}-games`);
    games.insertAdjacentHTML("beforeend", html);
    htmx.process(games.lastElementChild);
    games.lastElementChild.querySelector("select").focus();
    count.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function showFirstError() {
    const errors = all("form .errorlist, form .notice--bad");
    for (const fold of all("details")) fold.open ||= errors.some((error) => fold.contains(error));
    errors[0]?.scrollIntoView({ block: "center" });
    errors[0]?.closest(".field")?.querySelector("input, select, textarea")?.focus({ preventScroll: true });
  }

  // The server's time zone need not be the venue's.
  function showLocalTimes() {
    const format = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
    for (const time of all("time[data-local]")) time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, format);
  }

  // After a button has acted, the organiser is back where they were: as far down, and in the box they typed in.
  function returnToPlace() {
    const place = JSON.parse(sessionStorage.getItem("place"));
    sessionStorage.removeItem("place");
    if (place?.path !== location.pathname || document.querySelector("[role=alert]")) return;
    scrollTo(0, place.top);
    if (place.field) document.querySelector(`main [name=${place.field}]`)?.focus({ preventScroll: true });
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method !== "post") return;
    // A double click must not enter a player twice.
    if (event.timeStamp - form.dataset.sent < RESEND_AFTER_MS) return event.preventDefault();
    form.dataset.sent = event.timeStamp;
    if (form.matches(".quick-add, #press")) {
      const searched = document.querySelector("main [name=q]")?.value;
      const field = form.matches(".quick-add") ? "name" : searched && "q";
      sessionStorage.setItem("place", JSON.stringify({ path: location.pathname, top: scrollY, field }));
    }
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-add-stage]")) addStage();
    if (target.dataset.addGame) addGame(target.dataset.addGame);
    for (const menu of all(".menu[open]")) menu.open = menu.contains(target);
  });
  // Unfold would write a chosen file's name into the nearest text box, taking it for part of its own widget.
  document.addEventListener("change", (event) => event.target.type === "file" && event.stopPropagation(), true);
  document.addEventListener("input", showWhatApplies);
  for (const name of ["htmx:afterSwap", "live:shown"]) document.addEventListener(name, showLocalTimes);

  // Unfold hides the page until Alpine has started, and nothing hidden can be scrolled to.
  addEventListener("load", () => {
    document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
    showFirstError();
    returnToPlace();
  });
  showWhatApplies();
  showLocalTimes();
})();
