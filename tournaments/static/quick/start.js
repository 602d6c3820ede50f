// Keeps the form that starts a quick match short. Without this script every row and option is shown, and it works.

const FEWEST_ROWS = 4;

const form = document.getElementById("start");
const known = document.getElementById("known");
const rows = [...form.querySelectorAll(".quick-seat")].map((row) => ({ row, name: row.querySelector("input"), bot: row.querySelector("select") }));

const isTaken = ({ name, bot }) => Boolean(name.value.trim() || (!bot.disabled && bot.value));

function draw() {
  const game = form.querySelector("[name=game]:checked");
  const levels = game?.dataset.levels.split(" ").filter(Boolean) ?? [];
  for (const options of form.querySelectorAll("[data-game]")) options.hidden = options.dataset.game !== game?.value;
  document.getElementById("where").hidden = form.elements.online.disabled = !levels.length;
  for (const { bot } of rows) {
    bot.hidden = bot.disabled = !levels.length;
    for (const option of bot.options) option.hidden = option.disabled = Boolean(option.value) && !levels.includes(option.value);
    if (levels.length && bot.selectedOptions[0].disabled) bot.value = levels.at(-1);
  }
  const shown = Math.max(FEWEST_ROWS, rows.map(isTaken).lastIndexOf(true) + 2);
  rows.forEach(({ row }, index) => (row.hidden = index >= shown && !row.contains(document.activeElement)));
  // They stay in place, so that a second tap does not land on somebody else.
  for (const button of known?.children ?? []) button.disabled = rows.some(({ name }) => name.value.trim() === button.value);
}

known?.addEventListener("click", ({ target }) => {
  const [button, free] = [target.closest("button"), rows.find((row) => !isTaken(row))];
  if (button && free) free.name.value = button.value;
  draw();
});

// Enter after a name goes on to the next seat. In an empty seat it starts the match.
form.addEventListener("keydown", (event) => {
  const index = rows.findIndex(({ name }) => name === event.target);
  if (event.key !== "Enter" || event.isComposing || index < 0 || !isTaken(rows[index]) || !rows[index + 1]) return;
  event.preventDefault();
  rows[index + 1].name.focus();
});

form.addEventListener("input", draw);
addEventListener("pageshow", draw);
if (known) known.hidden = false;
draw();
form.querySelector(".errorlist")?.scrollIntoView({ block: "center" });
