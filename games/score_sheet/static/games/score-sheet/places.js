// The pad for a game with no scores. Its state is the places given so far, best first: [[2], [1, 4]].
import { speak } from "../../site/js/speak.js";

export default function placesPad(root, { change }) {
  const players = [...root.querySelectorAll("[data-seat]")];
  const levels = [...root.querySelectorAll("[data-level]")];
  const [drawn, rest] = ["[data-draw]", "[data-rest]"].map((part) => root.querySelector(part));
  const seats = players.map((_, index) => index + 1);
  let groups = [];

  function placeOf(seat, among) {
    const index = among.findIndex((group) => group.includes(seat));
    return index < 0 ? null : among.slice(0, index).flat().length + 1;
  }

  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button || button.disabled) return;
    const { seat, level } = button.dataset;
    if (seat) change([...groups, [Number(seat)]]);
    else if (level) change([...groups.slice(0, -1), [...groups.at(-1), Number(level)]]);
    else change([...groups, seats.filter((each) => !placeOf(each, groups))]);
    for (const placed of groups.at(-1) ?? []) speak(players[placed - 1].textContent);
  });

  return {
    empty: () => [],
    read: ({ places }) => (places ? seats.map((place) => seats.filter((seat) => places[seat - 1] === place)).filter((group) => group.length) : null),
    round: (state) => (state.flat().length === seats.length ? { places: seats.map((seat) => placeOf(seat, state)) } : null),

    draw(state) {
      groups = state;
      for (const seat of seats) {
        const place = placeOf(seat, groups);
        const badge = players[seat - 1].querySelector(".place");
        badge.className = `place place--${place}`;
        badge.textContent = place ?? "";
        players[seat - 1].disabled = Boolean(place);
        levels[seat - 1].disabled = Boolean(place) || !groups.length;
      }
      drawn.disabled = groups.length > 0;
      rest.disabled = !groups.length || groups.flat().length === seats.length;
    },
  };
}
