// Tells a screen reader what has just happened, in a few words. No region that the server updates is itself aria-live.

const KEPT_MS = 7000;

// The shadow root is closed, because these words repeat what the page shows and are no part of its text.
const host = Object.assign(document.createElement("div"), { id: "spoken", className: "visually-hidden" });
const voice = host.attachShadow({ mode: "closed" }).appendChild(document.createElement("div"));
voice.setAttribute("aria-live", "polite");

export function speak(text) {
  if (!text) return;
  // A line of its own, so that the same words twice are said twice.
  const line = voice.appendChild(Object.assign(document.createElement("p"), { textContent: text }));
  setTimeout(() => line.remove(), KEPT_MS);
}

function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches("[hidden], [aria-hidden=true], a, button")) return "";
  return node.matches("[role=img]") ? ` ${node.getAttribute("aria-label")} ` : [...node.childNodes].map(wordsOf).join("");
}

/** What is worth saying of some markup: its main answer, and whatever is marked `data-spoken`. */
export const headlines = (root) => [...root.querySelectorAll("[data-spoken], .answer__main")].map((each) => wordsOf(each).replace(/\s+/g, " ").trim());

/** Say those of the headlines in `root` that were not among them `before`. */
export function speakNews(root, before) {
  const old = [...before];
  for (const line of headlines(root)) {
    if (old.includes(line)) old.splice(old.indexOf(line), 1);
    else speak(line);
  }
}

// A pad's offline copy of its page has the host already, with nothing in it.
document.getElementById(host.id)?.remove();
document.body.append(host);
// For scripts that are not modules.
document.addEventListener("speak", ({ detail }) => speak(detail));
