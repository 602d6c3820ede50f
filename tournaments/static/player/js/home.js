// Warns of rounds that this phone holds and the server does not. Each is sent or mended on its own pad.
import { padsHolding } from "./drafts.js";

const list = document.getElementById("held-rounds");
const template = document.getElementById("held-round");

function noticeOf({ url, refused, throwAway }) {
  const notice = template.content.firstElementChild.cloneNode(true);
  notice.querySelector(refused ? "[data-unsent]" : "[data-refused]").remove();
  notice.classList.add(refused ? "notice--bad" : "notice--warn");
  notice.querySelector("a").href = url;
  notice.querySelector("button").addEventListener("click", () => {
    throwAway();
    draw();
  });
  return notice;
}

function draw() {
  list.replaceChildren(...padsHolding(list.dataset.tournament).map(noticeOf));
  list.hidden = !list.children.length;
}

addEventListener("pageshow", draw);
addEventListener("storage", draw);
draw();
