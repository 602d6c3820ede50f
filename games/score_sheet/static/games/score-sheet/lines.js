// The pad for a sheet with categories. Its state is `cells`, what was typed, category by category and seat by
// seat within each, and `typing`, the cell whose number is still being keyed in, which holds the round back.
import { fromTyped, toTyped } from "../../site/js/words.js";

const filled = (text) => /[^\s.,−-]/.test(text);

function afterKey(text, key) {
  if (key === "erase") return text.slice(0, -1);
  if (key === "sign") return text.startsWith("-") ? text.slice(1) : `-${text}`;
  if (key === ".") return /[.,]/.test(text) ? text : `${text}${filled(text) ? "" : "0"}${toTyped(".")}`;
  return (text + key).replace(/^(-?)0+(?=\d)/, "$1");
}

export default function linesPad(root, { change }) {
  const pad = root.querySelector("[data-lines]");
  const chooser = pad.querySelector("select");
  const inputs = [...pad.querySelectorAll("input")];
  const [seats, categories] = [inputs.length, chooser.options.length];
  const empty = () => ({ cells: Array(seats * categories).fill(""), typing: null });
  let state = empty();
  let refusal = null;
  let round = null;
  /** The cell that the keypad writes in, and whether the next digit replaces what it holds. */
  let at = 0;
  let replacing = true;

  const firstShown = () => at - (at % seats);

  function nextEmpty(cells) {
    const later = cells.map((_, step) => (at + 1 + step) % cells.length);
    return later.find((cell) => cell !== at && !filled(cells[cell]));
  }

  function put(text, typing, how) {
    const cells = state.cells.map((had, cell) => (cell === at ? text : had));
    if (text === state.cells[at] && typing === state.typing) return;
    state = { cells, typing };
    change(state, how);
  }

  function moveTo(cell) {
    put(state.cells[at], null);
    [at, replacing] = [cell, true];
    show();
  }

  function next() {
    // With every box filled, the focus leaves them, so that the verdict may come into view.
    if (nextEmpty(state.cells) === undefined && inputs.includes(document.activeElement)) {
      pad.querySelector("[data-key=next]").focus({ preventScroll: true });
    }
    put(filled(state.cells[at]) ? state.cells[at] : "0", null);
    moveTo(nextEmpty(state.cells) ?? at);
  }

  function press(key) {
    if (key === "next") return next();
    const kept = replacing && key !== "sign" && key !== "erase" ? "" : state.cells[at];
    replacing = false;
    put(afterKey(kept, key).slice(0, inputs[0].maxLength), at);
  }

  function show() {
    const category = chooser.options[(chooser.selectedIndex = Math.floor(at / seats))];
    inputs.forEach((input, seat) => {
      const text = state.cells[firstShown() + seat];
      if (input.value !== text) input.value = text;
      input.style.setProperty("--letters", text.length);
      input.setAttribute("aria-label", `${category.dataset.name}: ${input.dataset.player}`);
      input.setAttribute("aria-invalid", refusal?.seat === seat + 1);
      input.parentElement.setAttribute("aria-current", seat === at % seats);
    });
    const last = nextEmpty(state.cells) === undefined;
    pad.querySelector("[data-more]").hidden = last;
    pad.querySelector("[data-last]").hidden = !last;
    pad.querySelector("[data-step='-1']").disabled = at < seats;
    pad.querySelector("[data-step='1']").disabled = at >= state.cells.length - seats;
    if (replacing && inputs.includes(document.activeElement)) {
      inputs[at % seats].focus({ preventScroll: true });
      inputs[at % seats].select();
    }
  }

  pad.querySelector('[data-key="."]').textContent = toTyped(".");
  pad.addEventListener("click", ({ target }) => {
    const { key, step } = target.closest("button:enabled")?.dataset ?? {};
    if (key) press(key);
    if (step) moveTo(firstShown() + step * seats);
  });
  chooser.addEventListener("change", () => moveTo(chooser.selectedIndex * seats));
  inputs.forEach((input, seat) => {
    input.addEventListener("focus", () => seat !== at % seats && moveTo(firstShown() + seat));
    input.addEventListener("input", () => {
      replacing = false;
      put(input.value, null, { typed: true });
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      // Otherwise the same key would go on to press the button that gets the focus.
      event.preventDefault();
      next();
    });
  });

  return {
    empty,
    read: ({ sheets }) => (sheets ? { cells: empty().cells.map((_, cell) => toTyped(String(sheets[cell % seats][Math.floor(cell / seats)]))), typing: null } : null),

    round({ cells, typing }) {
      if (typing !== null || !cells.every(filled)) return null;
      const typed = cells.map((text) => fromTyped(text));
      return { sheets: inputs.map((_, seat) => typed.filter((_, cell) => cell % seats === seat)) };
    },

    draw(now, sight) {
      // A change that was not made here: Undo, Clear, a reload or another round. The keypad follows it.
      const changed = now.cells.flatMap((text, cell) => (text === state.cells[cell] ? [] : [cell]));
      if (now.typing !== null) [at, replacing] = [now.typing, false];
      else if (changed.length === 1 && sight.number === round) [at, replacing] = [changed[0], true];
      else if (changed.length || sight.number !== round) [at, replacing] = [Math.max(0, now.cells.findIndex((text) => !filled(text))), true];
      [state, refusal, round] = [now, sight.refusal, sight.number];
      show();
    },
  };
}
