// Makes what is on the page match new HTML by changing only what differs, so that a selection, half-typed
// text, the focus and a scrolled box all outlive an update. No node is ever moved, because that would end them.

const CONTROLS = "a[href], button, summary, input, select, textarea, [tabindex]";
const TARGETS = ["href", "action", "formaction", "name"];

/**
 * A node can be patched into another only if their kinds are equal. A link, button or tick box with another label or
 * target is another kind, so what is under a finger never turns into something else between press and release.
 */
function kindOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const pressed = node.matches("a, button, [type=checkbox], [type=radio], [type=submit]");
  const meaning = pressed ? [node.getAttribute("value"), node.id || node.textContent.trim()] : [];
  const where = TARGETS.map((name) => node.getAttribute(name));
  return JSON.stringify([node.nodeName, node.getAttribute("id"), node.classList[0], ...where, ...meaning]);
}

function patchAttributes(old, fresh) {
  // Whether a fold is open is the reader's choice, and a heading that has the focus must keep it.
  const ours = ({ name }) => !(name === "open" && old.matches("details")) && !(name === "tabindex" && old === document.activeElement);
  for (const { name } of [...old.attributes].filter(ours)) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const attribute of [...fresh.attributes].filter(ours)) {
    if (old.getAttribute(attribute.name) !== attribute.value) old.setAttributeNode(attribute.cloneNode());
  }
}

function patchNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  patchAttributes(old, fresh);
  patchChildren(old, fresh);
}

function patchChildren(parent, fresh) {
  const listed = (node) => [...node.childNodes].map((child) => ({ child, kind: kindOf(child) }));
  const [olds, wanted] = [listed(parent), listed(fresh)];
  // For each kind, how many more the page has than it needs.
  const spare = new Map();
  const count = (kind, by) => spare.set(kind, (spare.get(kind) ?? 0) + by);
  for (const { kind } of olds) count(kind, 1);
  for (const { kind } of wanted) count(kind, -1);

  let at = 0;
  for (const { child, kind } of wanted) {
    const inTheWay = (old) => old.kind !== kind && (spare.get(old.kind) > 0 || old.kind === "#text");
    for (; at < olds.length && inTheWay(olds[at]); at++) {
      olds[at].child.remove();
      count(olds[at].kind, -1);
    }
    if (olds[at]?.kind === kind) patchNode(olds[at++].child, child);
    else {
      parent.insertBefore(child, olds[at]?.child ?? null);
      count(kind, 1);
    }
  }
  for (const { child } of olds.slice(at)) child.remove();
}

/** Give `element` the children of `fresh`, which is used up. */
export function patch(element, fresh) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  const twins = () => [...element.querySelectorAll(CONTROLS)].filter((each) => kindOf(each) === kindOf(focused));
  const position = focused && twins().indexOf(focused);
  patchChildren(element, fresh);
  if (!focused || focused.isConnected) return;
  // The focused control has gone to another row, as a name does when the standings change.
  (twins()[position] ?? twins()[0])?.focus({ preventScroll: true });
  if (!element.contains(document.activeElement)) focusTopOf(element);
}

/** Where the focus waits when its control has gone, so that the next Tab goes on from here. */
export function focusTopOf(element) {
  const top = [...element.querySelectorAll("h1, h2, h3, .answer__main")].find((each) => each.offsetParent) ?? element;
  top.tabIndex = -1;
  top.focus({ preventScroll: true });
}
