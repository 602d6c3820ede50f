// The page that holds a game's pad. docs/adding-a-game.md gives the contract that each game's pad.js keeps.
import { focusTopOf } from "../../site/js/patch.js";
import { speak, speakNews } from "../../site/js/speak.js";
import { fill, gettext } from "../../site/js/words.js";
import { act, watchActions } from "./actions.js";
import { keepCopy } from "./copy.js";
import { Entry } from "./entry.js";
import { readTable, region } from "./server.js";
import { statusOf } from "./status.js";

const part = (id) => document.getElementById(id);
const page = part("pad");
const forms = [...page.querySelectorAll("[data-form]")];
const entry = new Entry(page.dataset.drafts, draw);
const shown = { next: entry.table.next };
let revealing = false;

function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

function draw(answer) {
  const { table } = entry;
  if (answer?.unseated) return location.reload();
  if (answer && !answer.refusal && table.correcting) return location.assign(page.dataset.afterCorrection);
  // The bot's cards are shown once the round is stored, and the table should see them before it plays on.
  if (table.next > shown.next && table.bots.length && !table.by_turns) revealing = true;
  revealing &&= table.open && table.next >= shown.next && !entry.draft;
  shown.next = table.next;

  const focused = page.querySelector(":focus-visible");
  drawPad();
  drawStuck();
  drawVerdict();
  drawBar();
  if (answer?.refusal?.code === "same_as_before" && entry.maySave && entry.repeats) save();
  // Scroll to the top, where news such as a dispute's outcome appears, but not while a round is being entered.
  const place = `${entry.number} ${entry.open} ${revealing} ${entry.open || table.version}`;
  if (shown.place && shown.place !== place) scrollTo(0, 0);
  shown.place = place;
  if (focused) keepFocus(focused);
}

function drawPad() {
  const { number, table, form, sight } = entry;
  part("entry").hidden = !entry.open || revealing;
  region.toggleAttribute("data-revealing", revealing);
  write("round-heading", table.correcting ? fill(gettext("Correct round %(number)s"), { number }) : fill(gettext("Round %(number)s"), { number }));
  for (const tab of page.querySelectorAll("[data-choose]")) tab.hidden = tab.dataset.choose === form;
  for (const root of forms) root.hidden = root.dataset.form !== form;
  if (entry.open) entry.pads[form].draw(entry.state, sight);

  const overtaken = entry.draft && !entry.sending && !table.correcting && (number < table.next || !table.open);
  part("overtaken").hidden = !overtaken || Boolean(entry.checker.answer?.rival);
  write("overtaken-why", number < table.next ? fill(gettext("Another phone has saved round %(number)s. Finish yours to compare the two, or drop it."), { number }) : fill(gettext("The match ended without round %(number)s."), { number }));
  part("clear").hidden = !entry.draft || Boolean(entry.draft.queued) || overtaken;
  part("held").hidden = entry.open || Boolean(entry.stuck) || !entry.outbox.waiting.length;
}

/** A draft that cannot go on the pad stays in sight until it is stored or thrown away. */
function drawStuck() {
  const { stuck, drafts } = entry;
  part("stuck").hidden = !stuck;
  if (!stuck) return;
  const { unplayed, refusal, round, states } = drafts.get(stuck);
  write("stuck-what", unplayed ? fill(gettext("Part of round %(number)s is not saved."), { number: stuck }) : fill(gettext("Round %(number)s is not saved."), { number: stuck }));
  write("stuck-why", refusal?.message ?? gettext("The seats have changed since it was entered on this phone."));
  part("stuck-turns").replaceChildren(...(unplayed ?? []).map(({ label }) => Object.assign(document.createElement("li"), { textContent: label })));
  part("stuck-round").hidden = Boolean(unplayed);
  part("stuck-round").lastElementChild.textContent = inWords(round ?? states);
  part("send-again").hidden = !entry.maySendAgain;
  write("send-again", refusal ? gettext("Send it again") : gettext("Send it to the organiser"));
}

/** A draft as plain text, to enter again by hand. The pad cannot draw it, because the seats have changed. */
function inWords(value) {
  if (Array.isArray(value)) return value.map(inWords).filter(Boolean).join(", ");
  if (typeof value !== "object") return String(value);
  return Object.entries(value ?? {}).flatMap(([name, part]) => (inWords(part) ? `${name}: ${inWords(part)}` : [])).join("; ");
}

function drawVerdict() {
  const { verdict = "", rival } = entry.checker.answer ?? {};
  const problem = (!rival && !entry.stuck && entry.sight.refusal?.message) || "";
  part("problem").hidden = !problem;
  write("problem", problem);
  if (verdict === shown.verdict) return;
  part("verdict").innerHTML = shown.verdict = verdict;
  markDifferences();
  speakNews(part("verdict"), []);
  if (verdict && entry.maySave) speak(gettext("Check it, then save."));
  if (verdict && entry.draft && !document.activeElement.matches("input, textarea")) {
    part("verdict").scrollIntoView({ block: "nearest" });
  }
}

/** Two versions of a round are drawn by one template, so what differs is at the same place in each. */
function markDifferences() {
  const smallest = (version) => [...version.querySelectorAll("li, tr, p")].filter((item) => !item.querySelector("li, p"));
  const [theirs, mine] = [...part("verdict").querySelectorAll("[data-version-of]")].map(smallest);
  if (!mine || theirs.length !== mine.length) return;
  theirs.forEach((item, index) => {
    if (item.innerHTML !== mine[index].innerHTML) for (const each of [item, mine[index]]) each.classList.add("differs");
  });
}

function drawBar() {
  const { table } = entry;
  const [tone, word, rest] = statusOf(entry);
  part("bar").hidden = !entry.open && !entry.drafts.numbers.length && !entry.discarded;
  part("status-word").className = `badge badge--${tone}`;
  write("status-word", word);
  write("status-rest", rest);
  part("undo").disabled = !entry.mayUndo && !(entry.open && table.view && !table.view.needs_chance && !entry.outbox.next);
  // Each of these goes on to mean something else, which a double tap must not reach. See site/js/taps.js.
  part("undo").value = `${entry.number} ${entry.mayUndo && Boolean(entry.draft)} ${table.version}`;
  part("save").value = entry.number;
  part("save").hidden = table.by_turns || revealing || !entry.open;
  part("save").disabled = !entry.maySave;
  part("play-on").hidden = !revealing;
  write("save", table.correcting ? gettext("Save the correction") : fill(gettext("Save round %(number)s"), { number: entry.number }));
  write("play-on", fill(gettext("Start round %(number)s"), { number: entry.number }));
}

/** A key press often disables or hides its own button. */
function keepFocus(pressed) {
  const usable = (control) => control.offsetParent && !control.disabled && page.contains(control);
  // The focus rests on the heading only until there is something to choose.
  const waiting = document.activeElement === part("round-heading");
  if ((usable(document.activeElement) && !waiting) || document.querySelector("dialog[open]")) return;
  const neighbours = [...(pressed.closest("[data-choices]")?.querySelectorAll("button") ?? [])];
  const later = neighbours.slice(neighbours.indexOf(pressed) + 1);
  const next = [...later, ...page.querySelectorAll("[data-choices] button, #save, #play-on")].find(usable);
  if (!next) return focusTopOf(part("entry").hidden ? region : part("entry"));
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

function save() {
  const reason = part("correction-reason");
  if (!entry.maySave || (reason && !reason.reportValidity())) return;
  if (!entry.repeats) return entry.save({ reason: reason?.value });
  write("repeated-heading", fill(gettext("Round %(number)s is the same as round %(before)s"), { number: entry.number, before: entry.number - 1 }));
  part("save-again").value = entry.number;
  if (!part("repeated").open) part("repeated").showModal();
}

async function copyPage() {
  page.toggleAttribute("data-copied", false);
  page.toggleAttribute("data-copied", await keepCopy(page.dataset.worker));
}

const controls = { change: entry.change.bind(entry), turn: entry.turn.bind(entry), save };
for (const root of forms) {
  const { default: createPad } = await import(root.dataset.script);
  entry.pads[root.dataset.form] = createPad(root, controls, entry.table);
}

part("save").addEventListener("click", save);
// The table may have moved on while the question was open.
part("save-again").addEventListener("click", ({ target }) => entry.maySave && entry.number === Number(target.value) && entry.save({ again: true }));
part("send-again").addEventListener("click", () => entry.sendAgain());
part("undo").addEventListener("click", () => (entry.mayUndo ? entry.undo() : act("take-back-move", part("undo"))));
part("play-on").addEventListener("click", () => {
  revealing = false;
  entry.refresh();
});
page.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-choose]")?.dataset.choose;
  if (form) entry.choose(form);
  if (target.closest("[data-discard]")) entry.discard();
});
region.addEventListener("live:shown", () => queueMicrotask(() => entry.refresh()));
region.addEventListener("live:shown", () => readTable().seats === entry.table.seats && copyPage());
// The bar grows with a refusal or with larger text, and whatever has the focus must stay clear of it.
new ResizeObserver(() => document.documentElement.style.setProperty("--bar-height", `${part("bar").offsetHeight}px`)).observe(part("bar"));
// A reload would lose drafts that the browser has refused to store.
document.addEventListener("live:outdated", (event) => !entry.drafts.kept && entry.drafts.numbers.length && event.preventDefault());
watchActions(entry);
page.hidden = false;
part("loading").remove();
entry.refresh();
copyPage();
