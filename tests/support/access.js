// The checks of access.py that run in the page. No rule of axe is switched off.
globalThis.access = (() => {
  const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // The rules whose verdict can change with the colours, and with the width.
  const COLOUR = ["color-contrast", "link-in-text-block"];
  const WIDTH = ["target-size", "scrollable-region-focusable", "button-name", "link-name"];
  const MOST_WORDS_SPOKEN = 60;
  const FEWEST_LETTERS_A_LINE = 3;
  // A wide table may run out of a card, inside a box that scrolls.
  const BOXES = "button, .button, .badge, th, td, .card, .table-wrap";

  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (element) => `${element.localName}${element.id ? `#${element.id}` : ""}.${[...element.classList].slice(0, 2).join(".")}`;
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  // Scripts hear of a new colour scheme some frames after the styles do, and the panel's then changes its class.
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const darkened = () => new Promise((resolve) => dark.addEventListener("change", () => dark.matches && resolve()));
  let inTheDark;

  async function axed(type, values) {
    await drawn();
    const { violations } = await axe.run({ runOnly: { type, values }, resultTypes: ["violations"], elementRef: true, selectors: false, preload: false, iframes: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ element, any }) => `${id} at ${named(element.parentElement)} > ${named(element)} ${any[0]?.data?.contrastRatio ?? ""}`));
  }

  function* textsShown() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [text, holder] = [walker.currentNode, walker.currentNode.parentElement];
      if (!text.data.trim() || !holder.checkVisibility({ visibilityProperty: true })) continue;
      if (!holder.closest(".visually-hidden, .sr-only, .skip, [aria-hidden=true], .material-symbols-outlined, textarea, option")) yield text;
    }
  }

  /** The box that hides part of a text, and cannot be scrolled to show it. */
  function cutter(text) {
    const range = new Range();
    range.selectNode(text);
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = Math.min(height, parseFloat(getComputedStyle(text.parentElement).fontSize)) / 4;
    for (let box = text.parentElement; height && box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(box);
      if (/auto|scroll/.test(overflowX + overflowY) || clipPath.startsWith("inset(50%")) return null;
      if (overflowX === "visible" && overflowY === "visible") continue;
      const edge = box.getBoundingClientRect();
      if (overflowX !== "visible" && (left < edge.left - 2 || right > edge.right + 2)) return box;
      if (overflowY !== "visible" && (top < edge.top - slack || bottom > edge.bottom + slack)) return box;
    }
  }

  async function losses() {
    await drawn();
    const { scrollWidth, clientWidth } = document.documentElement;
    const cut = [...textsShown()].map(cutter).filter(Boolean).map((box) => `cut off by ${named(box)}`);
    const scrollers = all("body, #main, #page").filter((each) => each.scrollWidth > each.clientWidth + 1);
    if (scrollWidth <= clientWidth + 1 && !scrollers.length) return cut;
    const widest = all("body *").filter((each) => each.getBoundingClientRect().right > clientWidth + 1 && !each.closest(".table-wrap *, .tabs *"));
    return [...cut, `the page scrolls sideways, for ${widest.slice(0, 3).map(named)}`];
  }

  const linesOf = (text) => {
    const range = new Range();
    range.selectNode(text);
    return [...range.getClientRects()].filter((line) => line.width > 1);
  };

  /** The control, badge, cell or card that a text runs out of. */
  function spilt(text) {
    const box = text.parentElement.closest(BOXES);
    if (!box || box.matches(".table-wrap")) return null;
    const { left, right } = box.getBoundingClientRect();
    return linesOf(text).some((line) => line.left < left - 2 || line.right > right + 2) && `text runs out of ${named(box)}`;
  }

  function squeezed(text) {
    const lines = new Set(linesOf(text).map((line) => line.top)).size;
    const letters = text.data.replace(/\s/g, "").length;
    const breaksWords = lines > text.data.trim().split(/\s+/).length;
    return breaksWords && letters / lines < FEWEST_LETTERS_A_LINE && `${named(text.parentElement)} is too narrow to read`;
  }

  /** What floats or sticks is meant to lie over the page, so it is compared only with its own parts. */
  function layerOf(element) {
    while (element && !/fixed|sticky/.test(getComputedStyle(element).position) && !element.matches("dialog")) element = element.parentElement;
    return element;
  }

  function overlaps(things) {
    const placed = things.map(([element, box]) => ({ element, box, layer: layerOf(element) }));
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
    return placed.flatMap((one, index) =>
      placed
        .slice(0, index)
        .filter((other) => one.layer === other.layer && meet(one.box, other.box))
        .map((other) => `${named(one.element)} lies over ${named(other.element)}`),
    );
  }

  function crowding() {
    const texts = [...textsShown()];
    const lines = texts.flatMap((text) => linesOf(text).map((line) => [text.parentElement, line]));
    const controls = all("button, .button, select, input").filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const boxes = controls.map((each) => [each, each.getBoundingClientRect()]);
    return [...texts.map(spilt), ...texts.map(squeezed), ...overlaps(lines), ...overlaps(boxes)].filter(Boolean);
  }

  return {
    unfold: () => all("details").forEach((each) => (each.open = true)),
    everyRule: () => axed("tag", WCAG),
    awaitTheDark: () => void (inTheDark = darkened()),
    rulesOfColour: () => inTheDark.then(() => axed("rule", COLOUR)),
    losses,
    lossesWhenNarrow: async () => [...(await losses()), ...(await axed("rule", WIDTH))],
    lossesWhenCrowded: async () => [...new Set([...(await losses()), ...crowding()])],

    async lossesAtDoubleSize() {
      document.documentElement.style.fontSize = "200%";
      dispatchEvent(new Event("resize"));
      const found = await losses();
      document.documentElement.style.fontSize = "";
      return found;
    },

    announcements: () =>
      all("[aria-live]:not([aria-live=off]), [role=status], [role=alert]")
        .filter((each) => each.matches("[data-live], [hx-post]") || (each.checkVisibility() && each.innerText.split(/\s+/).length > MOST_WORDS_SPOKEN))
        .map((each) => `${named(each)} is read out whole`),
  };
})();
