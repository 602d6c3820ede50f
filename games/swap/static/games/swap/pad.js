// The state is { dice, turns }: the dice so far, and each seat's trade. The engine says which trades are legal.
// With a bot at the table the server keeps the round, and the state holds only the dice before they are sent.
import { speak } from "../../site/js/speak.js";
import { fill, gettext, listed, pgettext } from "../../site/js/words.js";

const PASS = { give: [], take: [] };

export default function swapPad(root, { change, turn }, { names, bots, by_turns: byTurns }) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const one = (selector) => root.querySelector(selector);
  const { colours, goal, trades: anyTrade } = JSON.parse(one("#swap-components").textContent);
  const wordFor = (colour) => one(`template[data-chip=${colour}]`).content.querySelector("[role=img]").getAttribute("aria-label");
  const spell = (side) => listed(side.map(wordFor));
  const chips = (side) => side.map((colour) => one(`template[data-chip=${colour}]`).content.cloneNode(true));
  let state, sight, now, giving, known;

  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  /** Redrawing only what has changed keeps a poll from taking a button from under a finger. */
  function redraw(box, content, build) {
    if (box.dataset.drawn === JSON.stringify(content)) return;
    box.dataset.drawn = JSON.stringify(content);
    box.replaceChildren(...build());
  }

  /** Out of reach of the server, later rounds go on from the last order that it gave. */
  function orderOf(number, { position, next }) {
    const { order } = position;
    return order.map((_, turn) => order.at((turn + number - next) % order.length));
  }

  function progress() {
    const { view, unsent, number, table } = sight;
    const order = orderOf(number, table);
    let { dice, turns } = state;
    let thrown = dice.length === colours.length;
    if (byTurns) {
      const sent = view.needs_chance ? unsent.find((step) => step.chance)?.chance.dice : view.dice;
      const moves = unsent.filter((step) => step.move).map(({ seat, move }) => [seat, move]);
      turns = Object.fromEntries([...moves, ...view.turns.map((taken) => [taken.seat, taken])]);
      [dice, thrown] = [sent ?? dice, Boolean(sent)];
    }
    const seat = thrown && !view?.winner ? order.find((seat) => !turns[seat]) : null;
    return { order, dice, thrown, turns, seat };
  }

  function tradePicture({ give, take }) {
    return give.length ? [...chips(give), element("span", "muted", pgettext("between the chips given and the chips taken", "for")), ...chips(take)] : [element("span", "muted", gettext("passes"))];
  }

  function drawBoard() {
    const { view, unsent, number, table } = sight;
    const fresh = (!unsent.length && view) || (!now.thrown && number === table.next && table.position);
    known = fresh || (known?.version === table.version ? known : table.position);
    known = { ...known, version: table.version };
    one("[data-board]").classList.toggle("board--unchecked", !fresh && (sight.unchecked || Boolean(sight.refusal)));
    const dice = [...now.dice].sort((a, b) => b - a);
    all("[data-die-slot]").forEach((slot, index) => {
      slot.value = dice[index] ?? "";
      slot.disabled = !dice[index] || (byTurns && now.thrown);
      const colour = wordFor(colours[index].colour);
      slot.setAttribute("aria-label", dice[index] ? fill(gettext("%(colour)s: worth %(value)s. Remove this die"), { colour, value: dice[index] }) : fill(gettext("%(colour)s: no die yet"), { colour }));
      slot.firstElementChild.className = dice[index] ? `die die--${dice[index]}` : "";
    });
    for (const row of all("[data-stock]")) {
      const seat = Number(row.dataset.stock);
      const stock = seat ? known.stocks[seat - 1] : known.market;
      row.querySelectorAll("[data-held]").forEach((cell, index) => {
        cell.textContent = stock[colours[index].colour];
        cell.classList.toggle("stocks__enough", Boolean(seat) && stock[colours[index].colour] >= goal);
      });
      if (!seat) continue;
      row.toggleAttribute("data-to-move", seat === (now.thrown ? now.seat : now.order.at(-1)));
      row.setAttribute("aria-current", row.hasAttribute("data-to-move"));
      row.toggleAttribute("data-refused", seat === sight.refusal?.seat);
      const [taken, made] = [now.turns[seat], row.querySelector("[data-made]")];
      made.disabled = !taken || byTurns;
      redraw(made, taken, () => (taken ? [element("span", "visually-hidden", `${gettext("Change:")} `), ...tradePicture(taken)] : []));
    }
  }

  /** The bots' trades since a person last moved, which may have closed the round before. */
  function drawBots() {
    const turns = !byTurns || sight.unsent.length ? [] : now.thrown ? sight.view.turns : (sight.table.outcome?.turns ?? []);
    const latest = turns.slice(turns.map(({ seat }) => bots.includes(seat)).lastIndexOf(false) + 1);
    one("[data-bots]").hidden = !latest.length;
    one("[data-move-chips]").hidden = !latest.some((taken) => taken.give.length);
    redraw(one("[data-bots] ul"), latest, () =>
      latest.map((taken) => {
        const verb = taken.give.length ? [element("span", "muted", gettext("gives"))] : [];
        return element("li", "pieces", element("strong", "", element("bdi", "", names[taken.seat - 1])), ...verb, ...tradePicture(taken));
      }),
    );
  }

  function option(label, side, worth, act) {
    const button = element("button", "button trade", element("span", "pieces", ...chips(side)));
    if (worth) button.append(element("span", "trade__worth", worth));
    button.setAttribute("aria-label", fill(label, { chips: spell(side) }));
    button.value = side;
    button.addEventListener("click", act);
    return button;
  }

  function drawChoices() {
    const { view, unsent, unchecked, refusal } = sight;
    const legal = view && view.seat === now.seat && !unsent.length ? view.moves : null;
    const moves = (legal ?? (unchecked || (refusal && !byTurns) ? anyTrade.map((move) => ({ move })) : [])).filter(({ move }) => move.give.length);
    const gives = [...new Map(moves.map((each) => [String(each.move.give), each])).values()];
    const chosen = gives.length === 1 ? String(gives[0].move.give) : giving;
    const takes = moves.filter(({ move }) => String(move.give) === chosen);
    redraw(one("[data-gives]"), [now.seat, gives], () => gives.map(({ move, paid }) => option(gettext("Give %(chips)s"), move.give, paid, () => give(move.give))));
    for (const button of all("[data-gives] button")) button.setAttribute("aria-pressed", button.value === chosen);
    redraw(one("[data-takes]"), [now.seat, takes], () => takes.map(({ move, cost }) => option(gettext("Take %(chips)s"), move.take, cost, () => play(move))));
    one("[data-takes]").parentElement.hidden = !takes.length;
    one("[data-no-trade]").hidden = !legal || moves.length > 0;
    one("[data-unchecked]").hidden = !unchecked;
    one("[data-pass]").disabled = !legal && !moves.length;
    // The next player's Pass is in the same place, and a double tap must not reach it.
    one("[data-pass]").value = `${sight.number} ${now.seat}`;
  }

  function give(side) {
    giving = String(side);
    drawChoices();
    one("[data-takes]").scrollIntoView({ block: "nearest" });
  }

  function play(move) {
    const { seat } = now;
    const name = names[seat - 1];
    const label = move.give.length ? fill(gettext("%(name)s gives %(give)s for %(take)s"), { name, give: spell(move.give), take: spell(move.take) }) : fill(gettext("%(name)s passes"), { name });
    speak(label);
    if (byTurns) turn({ seat, move }, label);
    else change({ ...state, turns: { ...state.turns, [seat]: move } });
  }

  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.matches("[data-face]")) speak(button.firstElementChild.getAttribute("aria-label"));
    if (button?.matches("[data-face]")) change({ ...state, dice: [...state.dice, Number(button.value)] });
    if (button?.matches("[data-die-slot]")) {
      const removed = state.dice.indexOf(Number(button.value));
      change({ ...state, dice: state.dice.filter((_, index) => index !== removed) });
    }
    if (button?.matches("[data-made]")) change({ ...state, turns: { ...state.turns, [button.value]: undefined } });
    if (button?.matches("[data-pass]")) play(PASS);
    if (button?.matches("[data-throw]")) turn({ chance: { dice: state.dice } }, fill(gettext("the dice %(values)s"), { values: state.dice.join(", ") }));
  });

  return {
    empty: () => ({ dice: [], turns: {} }),

    /** A stored round lists only trades. Its outcome says who had a turn at all, since a win ends the round. */
    read({ dice, trades }, outcome) {
      if (!dice) return null;
      const seats = outcome?.turns.map(({ seat }) => seat) ?? names.map((_, index) => index + 1);
      const tradeOf = (seat) => trades.find((trade) => trade.seat === seat) ?? PASS;
      return { dice, turns: Object.fromEntries(seats.map((seat) => [seat, { give: tradeOf(seat).give, take: tradeOf(seat).take }])) };
    },

    holds({ dice, turns }, { chance, seat, move }) {
      if (chance) return String([...chance.dice].sort()) === String([...dice].sort());
      return turns.some((taken) => taken.seat === seat && `${taken.give}/${taken.take}` === `${move.give}/${move.take}`);
    },

    steps({ dice, turns }, number, table) {
      if (dice.length < colours.length) return null;
      const order = orderOf(number, table);
      const taken = order.slice(0, order.findIndex((seat) => !turns[seat]));
      return [{ chance: { dice } }, ...taken.map((seat) => ({ seat, move: turns[seat] }))];
    },

    round({ dice, turns }) {
      const taken = names.map((_, index) => ({ seat: index + 1, ...turns[index + 1] }));
      const complete = dice.length === colours.length && taken.every(({ give }) => give);
      return complete ? { dice, trades: taken.filter(({ give }) => give.length) } : null;
    },

    draw(...drawn) {
      [state, sight] = drawn;
      const before = now?.seat;
      now = progress();
      const moved = now.seat !== before;
      if (moved) giving = null;
      const needsServer = byTurns && now.thrown && (!now.seat || bots.includes(now.seat));
      one("[data-dice]").hidden = now.thrown;
      one("[data-turn]").hidden = !now.seat || needsServer;
      one("[data-needs-server]").hidden = !needsServer || !sight.unchecked;
      one("[data-mend]").hidden = byTurns || !now.turns[sight.refusal?.seat];
      one("[data-roller]").textContent = names[now.order.at(-1) - 1];
      if (moved) one("[data-mover]").textContent = names[now.seat - 1] ?? "";
      one("[data-throwing]").hidden = !byTurns || now.dice.length < colours.length;
      one("[data-faces]").hidden = now.dice.length === colours.length;
      drawBoard();
      drawBots();
      drawChoices();
      // After a long list of trades, the next player's name or the bot's answer would be off the screen.
      if (moved) one("[data-bots]:not([hidden]), [data-turn]:not([hidden]) h3")?.scrollIntoView({ block: "nearest" });
    },
  };
}
