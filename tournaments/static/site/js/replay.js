// Steps through a match one round at a time. Without this script, every round is shown.
import { fill, gettext } from "./words.js";

let chosen = null; // Until the reader chooses: the first round of a finished match, the latest of a live one.
let all = false;

const rounds = () => [...document.querySelectorAll(".replay__round")];
const slider = () => document.getElementById("round-slider");

function show() {
  const count = rounds().length;
  if (count < 2) return;
  const current = Math.max(1, Math.min(chosen ?? count, count));
  rounds().forEach((round, index) => (round.hidden = !all && index + 1 !== current));
  document.querySelector(".replay__controls").hidden = false;
  slider().value = current;
  slider().setAttribute("aria-valuetext", fill(gettext("Round %(number)s of %(total)s"), { number: current, total: count }));
  document.getElementById("round-previous").setAttribute("aria-disabled", current === 1);
  document.getElementById("round-next").setAttribute("aria-disabled", current === count);
  document.getElementById("round-all").setAttribute("aria-pressed", all);
}

function choose(round) {
  [chosen, all] = [round, false];
  show();
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.step) choose(Number(slider().value) + Number(target.dataset.step));
  if (target.id === "round-all") {
    all = !all;
    show();
  }
});
document.addEventListener("input", ({ target }) => target === slider() && choose(Number(target.value)));
document.addEventListener("live:shown", show);
choose(document.getElementById("replay")?.dataset.finished === "true" ? 1 : null);
