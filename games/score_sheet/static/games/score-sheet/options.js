// The editor of a sheet. Categories, ties and sums are rows here, and JSON in the form's hidden fields.
// What was typed goes as it is, and the engine says what is wrong with it.
import { fromTyped, gettext, toTyped } from "../../site/js/words.js";

const PLAIN = ["title", "rounds", "score_name", "winner_at_least", "until"];
const LISTS = ["categories", "ties", "sum"];
const NUMBERS = ["weight", "min", "max", "sum", "winner_at_least", "until"];
const sent = (key, text) => (NUMBERS.includes(key) ? fromTyped(text.trim()) : text.trim());
const shown = (key, value) => (NUMBERS.includes(key) ? toTyped(String(value)) : value);
const partOf = (row, key) => row.querySelector(`[data-key=${key}]`);

class SheetEditor extends HTMLElement {
  connectedCallback() {
    if (this.started) return;
    this.started = true;
    this.showLists(this.options);
    this.showWhatApplies();
    // The form's own listeners are further out, so they find the hidden fields up to date.
    this.addEventListener("input", ({ target }) => {
      if (target.matches("[data-saved]")) this.load(JSON.parse(target.selectedOptions[0].dataset.options));
      this.store();
    });
    this.addEventListener("click", ({ target }) => this.press(target.closest("button")));
    this.addEventListener("keydown", (event) => this.nextCategory(event));
    this.addEventListener("htmx:configRequest", ({ detail }) => (detail.parameters.options = JSON.stringify(this.options)));
    for (const failure of ["htmx:sendError", "htmx:responseError"]) {
      this.addEventListener(failure, () => (this.querySelector("[role=status]").textContent = gettext("The server did not answer, so the sheet may not be saved. Try again.")));
    }
  }

  /** The sheet as it stands, even where its fields are greyed out and the form would leave them behind. */
  get options() {
    const { title, rounds, ...plain } = Object.fromEntries(PLAIN.map((key) => [key, sent(key, this.field(key).value)]));
    if (this.onlyPlaces) return { title, rounds, entry: "places" };
    const lists = Object.fromEntries(LISTS.map((key) => [key, JSON.parse(this.field(key).value || "null")]));
    return { title, rounds, lowest_wins: this.field("lowest_wins").checked, ...plain, ...lists };
  }

  get onlyPlaces() {
    return this.querySelector('[name$="-entry"][value=places]').checked;
  }

  field(key) {
    return this.querySelector(`[name$="-${key}"]`);
  }

  list(key) {
    return this.querySelector(`[data-list=${key}]`);
  }

  rows(key) {
    return [...this.list(key).querySelector("ol").children];
  }

  get categories() {
    return this.rows("categories").filter((row) => [...row.querySelectorAll("input")].some((input) => input.value.trim()));
  }

  add(key, values = {}) {
    const row = this.list(key).querySelector("template").content.firstElementChild.cloneNode(true);
    row.dataset.row = this.made = (this.made ?? 0) + 1;
    this.list(key).querySelector("ol").append(row);
    this.offerCategories();
    for (const part of row.querySelectorAll("[data-key]")) part.value = shown(part.dataset.key, values[part.dataset.key] ?? "");
    return row;
  }

  load(options) {
    for (const key of PLAIN) this.field(key).value = shown(key, options[key] ?? (key === "rounds" ? 1 : ""));
    this.field("lowest_wins").checked = Boolean(options.lowest_wins);
    this.querySelector(`[name$="-entry"][value=${options.entry ?? "scores"}]`).checked = true;
    this.showLists(options);
  }

  showLists({ categories, ties, sum }) {
    for (const list of this.querySelectorAll("[data-list] ol")) list.replaceChildren();
    const lines = (categories ?? []).map((category) => ({ ...category, row: this.add("categories", category).dataset.row }));
    for (const name of ties ?? []) {
      const line = lines.find((each) => each.name === name);
      if (line) this.add("ties", { category: line.row, fewest: line.fewest });
    }
    for (const each of [sum ?? []].flat()) this.add("sum", { sum: each });
  }

  /** A tiebreak points at a category's row, so it follows a change of name and goes when the row does. */
  offerCategories() {
    for (const tie of this.rows("ties")) {
      const select = partOf(tie, "category");
      const chosen = select.value;
      select.replaceChildren(...this.rows("categories").map((row) => new Option(partOf(row, "name").value, row.dataset.row)));
      select.value = chosen;
      if (chosen && !select.value) tie.remove();
    }
  }

  showWhatApplies() {
    const fixed = this.field("title").disabled;
    const places = this.onlyPlaces;
    for (const part of this.querySelectorAll("[data-scores]")) {
      part.hidden = places;
      part.disabled = places || fixed;
    }
    this.list("ties").hidden = !this.categories.length;
    const { title, rounds, lowest_wins, ...folded } = this.options;
    this.querySelector("[data-in-use]").hidden = Object.values(folded).every((value) => !String(value ?? ""));
  }

  store() {
    this.offerCategories();
    const typed = (row, key) => sent(key, partOf(row, key).value);
    const lines = new Map(this.categories.map((row) => [row.dataset.row, Object.fromEntries(["name", "weight", "min", "max"].map((key) => [key, typed(row, key)]))]));
    const ties = this.rows("ties").filter((row) => lines.has(typed(row, "category")));
    for (const row of ties) lines.get(typed(row, "category")).fewest = JSON.parse(typed(row, "fewest") || "null");
    this.field("categories").value = JSON.stringify([...lines.values()]);
    this.field("ties").value = JSON.stringify(ties.map((row) => lines.get(typed(row, "category")).name));
    this.field("sum").value = JSON.stringify(this.rows("sum").map((row) => typed(row, "sum")).filter(Boolean));
    this.showWhatApplies();
  }

  press(button) {
    const list = button?.closest("[data-list]");
    if (!list) return;
    const row = button.closest("li");
    if (button.matches("[data-add]")) {
      const taken = this.rows("ties").map((tie) => partOf(tie, "category").value);
      const category = this.categories.find((each) => !taken.includes(each.dataset.row))?.dataset.row;
      this.add(list.dataset.list, { category }).querySelector("[data-key]").focus();
    } else if (button.matches("[data-up]")) {
      row.after(row.previousElementSibling);
    } else {
      row.remove();
      list.querySelector("[data-add]").focus();
    }
    list.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Enter in a category goes on to the next one. It would otherwise send the whole form. */
  nextCategory(event) {
    const row = event.target.closest(".sheet-row--category");
    if (event.key !== "Enter" || !row || !event.target.matches("input")) return;
    event.preventDefault();
    partOf(row.nextElementSibling ?? this.add("categories"), "name").focus();
  }
}

customElements.define("sheet-editor", SheetEditor);
