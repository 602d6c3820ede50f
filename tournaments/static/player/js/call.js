// Calls the organiser to a table. A call is never kept to be sent later: without a connection, a hand in the air is quicker.
import { ask, refresh } from "../../site/js/live.js";
import { gettext } from "../../site/js/words.js";

const problem = Object.assign(document.createElement("p"), { className: "notice notice--bad" });
problem.setAttribute("role", "alert");
let sending = false;

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-call]");
  if (!button || sending) return;
  sending = true;
  problem.remove();
  const answer = await ask(button.value, {
    method: "POST",
    headers: { "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] },
  });
  sending = false;
  if (!answer?.ok) {
    problem.textContent = answer
      ? gettext("That was turned away. Reload the page, and try again.")
      : gettext("The server did not answer. Press again, or raise your hand.");
    button.parentElement.after(problem);
  }
  refresh(document.querySelector("[data-live]"));
});
