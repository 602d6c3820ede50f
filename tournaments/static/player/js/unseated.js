// A player who has lost their seat has no pad, but their phone may still hold the table's rounds. They go to the organiser.
import { Drafts } from "./drafts.js";
import { Outbox } from "./outbox.js";

const notice = document.getElementById("still-held");
const drafts = new Drafts(notice.dataset.drafts, notice.dataset.shape, draw);
const outbox = new Outbox(drafts, () => false, draw);

function draw(answer) {
  if (answer && !answer.refusal && !outbox.next) return location.reload();
  notice.hidden = !drafts.numbers.length;
  notice.querySelector("[data-sending]").hidden = !outbox.next;
  notice.querySelector("[data-kept]").hidden = Boolean(outbox.next);
}

draw();
outbox.send();
