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
