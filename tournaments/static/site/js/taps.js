// Keeps the second half of a double tap from landing on whatever has taken the first one's place.
//
// For half a second after a tap, as soon as something else is under that spot, a clear shield covers it.
// A control that stays where it is can be tapped as fast as anyone likes, as two chips of one colour are.
// One that stays but comes to mean something else, such as the next player's Pass, says so by changing its `value`.

const DOUBLE_TAP_MS = 500;
const SHIELD_PX = 64;
const CONTROLS = "a[href], button, input, label, select, summary, textarea";
// The last tap is stored, because the second of two may land on the next page.
const LAST_TAP = "last-tap";

const shield = document.createElement("div");
const changes = new MutationObserver(guard);
let tap, timer;

Object.assign(shield.style, { position: "fixed", zIndex: 100, width: `${SHIELD_PX}px`, height: `${SHIELD_PX}px`, margin: 0 });
Object.assign(shield.style, { transform: "translate(-50%, -50%)", touchAction: "manipulation", webkitTapHighlightColor: "transparent" });
// A phone moves a tap to the nearest thing that listens for one, so the shield has to listen.
shield.addEventListener("click", (event) => event.stopPropagation());
// This keeps the focus where it is, and a double click from selecting the text nearby.
shield.addEventListener("mousedown", (event) => event.preventDefault());

const meaningOf = (control) => (control?.matches("button") ? control.value : "");

function guard() {
  if (!tap) return;
  const under = document.elementsFromPoint(tap.x, tap.y).find((element) => element !== shield);
  const control = under?.closest(CONTROLS) ?? null;
  if (!shield.isConnected && control === tap.control && meaningOf(control) === tap.meaning) return;
  // Nothing outside a modal dialog can lie on top of it.
  const holder = document.querySelector("dialog[open]") ?? document.body;
  if (shield.parentElement !== holder) holder.append(shield);
}

function watch(latest, ms) {
  forget();
  tap = latest;
  Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  timer = setTimeout(forget, ms);
}

function forget() {
  tap = null;
  clearTimeout(timer);
  changes.disconnect();
  shield.remove();
}

function remember({ target, detail, clientX: x, clientY: y }) {
  const control = target.closest(CONTROLS);
  // A key press has no `detail`, and no place on the glass. A label passes its click on to its field.
  if (!detail || !control || control.matches("input, label, select, textarea")) return;
  watch({ x, y, control, meaning: meaningOf(control), at: Date.now() }, DOUBLE_TAP_MS);
}

addEventListener("click", remember, true);
addEventListener("scroll", guard, true);
// A key that is held down would press one button after another, as the focus moves on.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && !event.target.matches("textarea") && event.preventDefault(), true);

try {
  const before = JSON.parse(sessionStorage.getItem(LAST_TAP));
  const left = before && before.at + DOUBLE_TAP_MS - Date.now();
  if (left > 0) {
    watch(before, Math.min(left, DOUBLE_TAP_MS));
    guard();
  }
  addEventListener("pagehide", () => sessionStorage.setItem(LAST_TAP, JSON.stringify(tap && { x: tap.x, y: tap.y, at: tap.at })));
} catch {
  // Storage is switched off, so each page starts afresh.
}
