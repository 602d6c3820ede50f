// A script's text in the page's language. partials/words.html loads Django's catalogue, which English does without.

const catalogue = globalThis.django;

export const gettext = (text) => catalogue?.gettext(text) ?? text;
export const pgettext = (context, text) => catalogue?.pgettext(context, text) ?? text;
export const ngettext = (one, many, count) => catalogue?.ngettext(one, many, count) ?? (count === 1 ? one : many);

/** fill("Table %(number)s", { number: 3 }) */
export const fill = (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]);

/** "a, b and c" */
export const listed = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

export const figure = (number, options) => number.toLocaleString(document.documentElement.lang, options);

const writesComma = () => figure(0.5).includes(",");

/** A stored number, "2.5", as the reader would type it. */
export const toTyped = (text) => (writesComma() ? text.replace(".", ",") : text);

/** A typed number as the engines read it, with a decimal point. `keypad` is "decimal", or "numeric" for whole numbers. */
export function fromTyped(text, keypad = "decimal") {
  // Even under English, a phone's number pad may have only a comma. There "1,000" stays a thousand.
  if (!writesComma()) return keypad === "decimal" ? text.replace(/,(?=\d{1,2}\s*$)/, ".") : text;
  const plain = text.replace(/(?<mark>\d)\s(?=\d{3}\b)/g, "$<mark>");
  // A point sets thousands apart only where it cannot be meant as a decimal point.
  const grouped = /^\s*[-−+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?\s*$/.test(plain) && (keypad === "numeric" || /,|\..*\./.test(plain));
  return (grouped ? plain.replaceAll(".", "") : plain).replace(",", ".");
}
