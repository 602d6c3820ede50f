// Making a table by hand: seats go in the order of the ticks, and whoever has met someone ticked is marked.
import { fill, gettext } from "../site/js/words.js";

function watch(form) {
  const boxes = new Map([...form.querySelectorAll("[name=players]")].map((box) => [box.value, box]));
  const part = (box, selector) => box.closest("label").querySelector(selector);
  const nameOf = (box) => part(box, "strong").textContent;
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const search = form.querySelector("[data-find]");

  function show() {
    const order = [...new Set([...form.elements.order.value.split(" "), ...boxes.keys()])].filter((id) => boxes.get(id)?.checked);
    form.elements.order.value = order.join(" ");
    const sought = plain(search?.value.trim() ?? "");
    for (const [id, box] of boxes) {
      const others = order.filter((other) => other !== id).map((other) => boxes.get(other));
      const met = others.filter((other) => box.dataset.met.split(" ").includes(other.value));
      const mates = others.some((other) => other.dataset.team && other.dataset.team === box.dataset.team);
      part(box, "[data-seat]").textContent = box.checked ? fill(gettext("Seat %(number)s"), { number: order.indexOf(id) + 1 }) : "";
      part(box, ".repeat").textContent = mates ? gettext("Same team") : met.length ? fill(gettext("Has met %(names)s"), { names: met.map(nameOf).join(", ") }) : "";
      box.closest("label").hidden = !box.checked && !plain(nameOf(box)).includes(sought);
    }
  }

  form.addEventListener("input", ({ target }) => {
    if (search && target.name === "players") search.value = "";
    show();
  });
  // Enter in the search box must not seat a table that is half made.
  search?.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  addEventListener("pageshow", show);
}

const form = document.getElementById("by-hand");
if (form) watch(form);
