// The pad for a template of plain fields. A field's name is its path in the round: "scores.0", "stocks.1.red".
// Values go as they were typed, and the engine reads them.
import { fromTyped, toTyped } from "../../site/js/words.js";

const pathOf = (field) => field.name.split(".");

function place(round, path, value) {
  const [key, next] = path;
  if (next === undefined) round[key] = value;
  else place((round[key] ??= /^\d+$/.test(next) ? [] : {}), path.slice(1), value);
}

export default function fieldsPad(root, { change, save }) {
  const fields = [...root.querySelectorAll("[name]")];
  const each = (valueOf) => Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
  const complete = (state) => fields.every((field) => !field.required || /[^\s-]/.test(state[field.name] ?? ""));
  const typed = () => change(each((field) => field.value), { typed: true });

  root.addEventListener("input", typed);
  root.addEventListener("keydown", ({ key, repeat, target }) => {
    if (key !== "Enter" || repeat || !target.matches("input")) return;
    const next = fields.slice(fields.indexOf(target) + 1).find((field) => field.required);
    if (next) next.focus();
    // On a phone this key says Next, and one press too many must not save. It puts the keyboard away.
    else if (matchMedia("(pointer: coarse)").matches) target.blur();
    else save();
  });
  // Many phones' number pads have no minus key.
  root.addEventListener("click", ({ target }) => {
    const field = target.closest("[data-negate]")?.parentElement.querySelector("input");
    if (!field) return;
    field.value = /^\s*[-−]/.test(field.value) ? field.value.replace(/^\s*[-−]/, "") : `-${field.value.trim()}`;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
    typed();
  });

  return {
    empty: () => each(() => ""),

    read(round) {
      const state = each((field) => {
        const value = String(pathOf(field).reduce((inner, key) => inner?.[key], round) ?? "");
        return field.inputMode === "decimal" ? toTyped(value) : value;
      });
      return complete(state) ? state : null;
    },

    round(state) {
      if (!complete(state)) return null;
      const round = {};
      for (const field of fields.filter(({ name }) => state[name])) {
        const value = state[field.name];
        place(round, pathOf(field), ["decimal", "numeric"].includes(field.inputMode) ? fromTyped(value, field.inputMode) : value);
      }
      return round;
    },

    draw(state, { refusal }) {
      for (const field of fields) {
        if (field.value !== state[field.name]) field.value = state[field.name] ?? "";
        field.style.setProperty("--length", field.value.length);
        field.setAttribute("aria-invalid", Boolean(refusal?.seat) && Number(field.dataset.seat) === refusal.seat);
      }
    },
  };
}
