// The pad of a game that brings none: the round typed as its record holds it, or a list of the legal moves.

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export default function plainPad(root, { change, turn }) {
  const [text, malformed, send, moves] = ["textarea", "[data-malformed]", "[data-throw]", "[data-choices]"].map((part) => root.querySelector(part));
  let drawn;

  function moveButton(seat, { move, label }) {
    const button = Object.assign(document.createElement("button"), { className: "button", textContent: label });
    button.addEventListener("click", () => turn({ seat, move }, label));
    return button;
  }

  text.addEventListener("input", () => change(text.value, { typed: true }));
  send.addEventListener("click", () => turn({ chance: parse(text.value) }, text.value));

  return {
    empty: () => "",
    read: (round) => JSON.stringify(round),
    round: parse,

    draw(state, { table, view, unsent }) {
      const live = table.by_turns && !unsent.length ? view : null;
      if (text.value !== state) text.value = state;
      malformed.hidden = !state.trim() || parse(state) !== null;
      text.parentElement.hidden = table.by_turns && !live?.needs_chance;
      send.hidden = !live?.needs_chance;
      moves.querySelector("bdi").textContent = table.names[live?.seat - 1] ?? "";
      moves.hidden = !live?.moves.length;
      if (live === drawn) return;
      drawn = live;
      moves.replaceChildren(moves.firstElementChild, ...(live?.moves ?? []).map((move) => moveButton(live.seat, move)));
    },
  };
}
