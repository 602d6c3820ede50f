// The score sheet's pad is one of three, as its options made the template.
import fieldsPad from "../../player/js/fields.js";
import linesPad from "./lines.js";
import placesPad from "./places.js";

export default function sheetPad(root, ...rest) {
  const pad = root.querySelector("[data-places]") ? placesPad : root.querySelector("[data-lines]") ? linesPad : fieldsPad;
  return pad(root, ...rest);
}
