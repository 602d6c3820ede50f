// Confirming, disputing and taking back. Each is sent with the version that was on the screen when it began,
// and never later by itself: by then the result may be another.
import { gettext } from "../../site/js/words.js";
import { post, readTable, showTable } from "./server.js";

const NO_ANSWER = gettext("The server did not answer. Check your connection, and press again.");

async function send(action, body, button, problem) {
  const focused = button.matches(":focus-visible");
  button.disabled = true;
  const answer = await post(action, body);
  button.disabled = false;
  // Disabling it dropped the focus.
  if (focused && document.activeElement === document.body) button.focus({ preventScroll: true });
  problem.textContent = answer ? (answer.refusal?.message ?? "") : NO_ANSWER;
  problem.hidden = !problem.textContent;
  return answer;
}

function watchDialog(dialog, entry) {
  const form = dialog.querySelector("form");
  const problem = dialog.querySelector("[role=alert]");
  let seen;

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const number = seen.next - 1;
    const body = { version: seen.version, number, reason: form.elements.reason?.value };
    const answer = await send(dialog.id, body, event.submitter, problem);
    if (!answer) return;
    if (!answer.refusal) {
      if (dialog.id === "take-back" && !seen.by_turns) entry.restore(number, seen);
      form.reset();
      dialog.close();
    }
    showTable(answer);
    entry.refresh();
    if (dialog.id === "dispute" && !answer.refusal) scrollTo(0, 0);
    // A dispute holds whatever has changed, but a second press must not take back a different round.
    if (dialog.id === "dispute") seen = readTable();
  });
  dialog.querySelector("[data-close]").addEventListener("click", () => dialog.close());
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-opens]")?.dataset.opens !== dialog.id) return;
    seen = readTable();
    for (const name of dialog.querySelectorAll("[data-last-round]")) name.textContent = seen.next - 1;
    problem.hidden = true;
    dialog.showModal();
  });
}

export async function act(action, button) {
  const problem = document.getElementById("action-problem");
  const answer = await send(action, { version: readTable().version, seat: Number(button.dataset.seat ?? 0) }, button, problem);
  if (answer) showTable(answer);
  if (!problem.hidden) problem.scrollIntoView({ block: "nearest" });
}

export function watchActions(entry) {
  for (const dialog of document.querySelectorAll("dialog[data-sends]")) watchDialog(dialog, entry);
  document.addEventListener("click", ({ target }) => {
    document.getElementById("action-problem").hidden = true;
    const button = target.closest("[data-action]");
    if (button) act(button.dataset.action, button);
  });
}
