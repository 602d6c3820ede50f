// A round that is waiting for the connection is sent by its own pad, so the home page leads back there.
import { unsentPad } from "./drafts.js";

const notice = document.getElementById("unsent");

addEventListener("pageshow", () => {
  const pad = unsentPad(notice.dataset.tournament);
  notice.hidden = !pad;
  if (pad) notice.querySelector("a").href = pad;
});
