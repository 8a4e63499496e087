// Real elements that stand for what the canvas shows, so that a screen reader finds them.
//
// They are invisible, and the pointer passes through them. They hold the keyboard's focus.

const TAGS = { button: "button", heading: "h2", paragraph: "p" };
const ANNOUNCEMENTS_KEPT = 5;

export class Mirror {
  element = document.getElementById("mirror");
  #log = document.getElementById("announcements");
  #known = new Map();
  #focused = this.element;
  #isFocusing = false;

  constructor(frames) {
    const tell = (type, { target }) => target.dataset.id && frames.send({ type, id: target.dataset.id });
    this.element.addEventListener("focusin", (event) => this.#isFocusing || tell("reach", event));
    this.element.addEventListener("click", (event) => {
      tell("activate", event);
      frames.step(); // It may copy or share, as a tap may.
    });
  }

  show(description) {
    const { items, focus, title, isDialog, language } = JSON.parse(description);
    const hadFocus = [document.body, this.element].includes(document.activeElement) || this.element.contains(document.activeElement);
    document.documentElement.lang = language;
    document.title = [...new Set([isDialog ? "" : title, "Backtrack Arcade"])].filter(Boolean).join(" · ");
    this.element.setAttribute("role", isDialog ? "dialog" : "main");
    this.element.setAttribute("aria-label", title);

    // An element stays while it can, or a screen reader would lose its place.
    let texts = 0;
    const wanted = new Map(items.map((item) => [`${item[1]} ${item[0] || texts++}`, item]));
    for (const [key, element] of this.#known) {
      if (!wanted.has(key)) this.#known.delete(key), element.remove();
    }
    let next = this.element.firstChild;
    for (const [key, item] of wanted) {
      if (!this.#known.has(key)) this.#known.set(key, create(...item));
      const element = this.#known.get(key);
      update(element, ...item);
      if (element === next) next = next.nextSibling;
      else this.element.insertBefore(element, next);
    }
    this.#focused = [...this.#known.values()].find((each) => each.dataset.id === focus) ?? this.element;
    if (hadFocus) this.focus();
  }

  focus() {
    this.#isFocusing = true;
    if (document.activeElement !== this.#focused) this.#focused.focus({ preventScroll: true });
    this.#isFocusing = false;
  }

  announce(words) {
    this.#log.append(Object.assign(document.createElement("p"), { textContent: words }));
    if (this.#log.children.length > ANNOUNCEMENTS_KEPT) this.#log.firstChild.remove();
  }
}

function create(id, role) {
  const element = document.createElement(TAGS[role] ?? "div");
  if (!TAGS[role]) element.setAttribute("role", role);
  if (id) {
    element.dataset.id = id;
    element.tabIndex = 0;
  }
  return element;
}

function update(element, _id, role, name, place, states) {
  const shown = JSON.stringify([name, place, states]);
  if (element.shown === shown) return;
  element.shown = shown;
  const attributes = TAGS[role] ? states : { ...states, label: name };
  for (const old of element.getAttributeNames()) {
    if (old.startsWith("aria-") && !(old.slice(5) in attributes)) element.removeAttribute(old);
  }
  for (const [state, value] of Object.entries(attributes)) element.setAttribute(`aria-${state}`, value);
  if (TAGS[role] && element.textContent !== name) element.textContent = name;
  ["left", "top", "width", "height"].forEach((side, at) => (element.style[side] = `${100 * place[at]}%`));
}
