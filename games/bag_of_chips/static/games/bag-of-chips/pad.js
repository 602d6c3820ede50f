// The state is { chips, cards }: a slot for each chip in the order drawn, and three for each person's seat.
// A tap on a chip or card fills the first empty slot, and a tap on a full slot empties it.
import { speak } from "../../site/js/speak.js";
import { fill, gettext } from "../../site/js/words.js";

const CARDS_A_SEAT = 3;
const putNext = (slots, value) => put(slots, slots.indexOf(null), value);
const put = (slots, index, value) => slots.map((old, each) => (each === index ? value : old));

export default function chipsPad(root, { change }, table) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  // A round under correction may date from before a bot took the seat over.
  const isBot = (seat) => table.bots.includes(seat) && (!table.correcting || table.stored.seats?.[seat - 1].hand);
  const people = table.names.map((_, index) => index + 1).filter((seat) => !isBot(seat));
  all("[data-hand]").forEach((hand, index) => isBot(index + 1) && hand.remove());
  const [bag, deck] = [all("[data-chip]"), all("[data-card]")];
  const [chipSlots, cardSlots] = [all("[data-chip-slot]"), all("[data-card-slot]")];
  const [typing, typingProblem] = [root.querySelector("form"), root.querySelector("[data-typing-problem]")];
  let state, stage, changed;

  /** Copy the picture from the button that chose it. */
  function show(slot, value, button, isNext) {
    slot.disabled = !value;
    slot.classList.toggle("slot--next", isNext);
    if (slot.dataset.holds === (value ?? "")) return;
    slot.dataset.holds = value ?? "";
    changed.push(slot);
    const picture = button?.querySelector("[role=img]").cloneNode(true);
    slot.firstElementChild.replaceChildren(picture ?? "");
    slot.setAttribute("aria-label", picture ? `${slot.dataset.remove}: ${picture.getAttribute("aria-label")}` : fill(gettext("%(slot)s: empty"), { slot: slot.dataset.name }));
  }

  function describe(slot) {
    const picture = slot.querySelector("[role=img]");
    return picture ? `${slot.dataset.name}: ${picture.getAttribute("aria-label")}` : slot.getAttribute("aria-label");
  }

  function drawChips(next) {
    chipSlots.forEach((slot, index) => {
      const colour = state.chips[index];
      show(slot, colour, bag.find((button) => button.dataset.chip === colour), index === next);
    });
    for (const button of bag) {
      const left = button.dataset.count - state.chips.filter((colour) => colour === button.dataset.chip).length;
      button.querySelector("[data-left]").textContent = left;
      button.disabled = !left;
    }
    const board = chipSlots[next]?.closest("[data-board]").dataset.board;
    const wanted = next === chipSlots.length - 1 ? "last" : table.bots.length ? board : "any";
    for (const prompt of all("[data-prompt]")) prompt.hidden = prompt.dataset.prompt !== wanted;
  }

  function drawCards(next) {
    cardSlots.forEach((slot, index) => {
      const id = state.cards[index];
      show(slot, id, deck.find((button) => button.dataset.card === id), index === next);
    });
    for (const button of deck) button.disabled = state.cards.includes(button.dataset.card);
    for (const hand of all("[data-hand]")) {
      const current = hand.contains(cardSlots[next] ?? null);
      hand.classList.toggle("laying--current", current);
      hand.hidden = next >= 0 && !current;
      hand.querySelector("[data-side]").textContent = current ? cardSlots[next].dataset.ask : "";
    }
    root.querySelector("[data-deck]").hidden = next < 0;
  }

  /** "9 x22 71": a card that multiplies may be typed without its ×, which a number pad lacks. */
  function type(text) {
    let { cards } = state;
    const words = text.toLowerCase().replaceAll("×", "x").split(/[\s,.;]+/).filter(Boolean);
    let problem = "";
    while (words.length && cards.includes(null) && !problem) {
      const id = [words[0], `x${words[0]}`].find((id) => deck.some((button) => button.dataset.card === id));
      if (!id) problem = fill(gettext("This edition has no card %(id)s."), { id: words[0] });
      else if (cards.includes(id)) problem = fill(gettext("Card %(id)s has been entered already."), { id });
      else cards = putNext(cards, id);
      if (!problem) words.shift();
    }
    typingProblem.textContent = problem;
    typing.elements.cards.value = words.join(" ");
    if (cards !== state.cards) change({ ...state, cards });
  }

  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const { chips, cards } = state;
    if (bag.includes(button)) change({ cards, chips: putNext(chips, button.dataset.chip) });
    if (deck.includes(button)) change({ chips, cards: putNext(cards, button.dataset.card) });
    if (chipSlots.includes(button)) change({ cards, chips: put(chips, chipSlots.indexOf(button), null) });
    if (cardSlots.includes(button)) change({ chips, cards: put(cards, cardSlots.indexOf(button), null) });
  });
  typing.addEventListener("submit", (event) => {
    event.preventDefault();
    type(typing.elements.cards.value);
  });

  return {
    empty: () => ({ chips: chipSlots.map(() => null), cards: cardSlots.map(() => null) }),

    read({ chips, seats }) {
      return chips ? { chips, cards: people.flatMap((seat) => [...seats[seat - 1].plus, seats[seat - 1].minus]) } : null;
    },

    round({ chips, cards }) {
      if (chips.includes(null) || cards.includes(null)) return null;
      const laid = (first) => ({ plus: cards.slice(first, first + 2), minus: cards[first + 2] });
      const seats = table.names.map((_, index) => people.indexOf(index + 1));
      return { chips, seats: seats.map((person) => (person < 0 ? null : laid(person * CARDS_A_SEAT))) };
    },

    draw(now) {
      state = now;
      const [nextChip, nextCard] = [state.chips.indexOf(null), state.cards.indexOf(null)];
      const before = stage;
      changed = [];
      stage = root.dataset.stage = nextChip >= 0 ? "chips" : nextCard >= 0 ? "cards" : "done";
      root.querySelector("[data-bag]").hidden = stage !== "chips";
      root.querySelector("[data-cards]").hidden = stage === "chips";
      drawChips(nextChip);
      drawCards(nextCard);
      if (before && changed.length === 1) speak(describe(changed[0]));
      if (stage !== before && stage === "cards") root.querySelector("[data-cards]").scrollIntoView();
      if (stage !== before && stage === "chips" && before) scrollTo(0, 0);
    },
  };
}
