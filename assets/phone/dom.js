// Builds the page afresh for each view, and changes only what differs, so that focus and fingers keep their place.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "path", "line", "polyline"]);
const EVENTS = ["onclick", "onsubmit", "onpointerdown", "onpointermove", "onpointerup", "onpointercancel"];

/** An element. Strings become text, never markup. `vars` are CSS variables, which the security policy allows. */
export function el(tag, { vars = {}, ...attributes } = {}, ...children) {
  const element = SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (EVENTS.includes(name)) {
      element[name] = value;
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  for (const [name, value] of Object.entries(vars)) {
    element.style.setProperty(`--${name}`, value);
  }
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

/** The names of the classes whose value is true. */
export function classes(names) {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

export function sprite(name, label = "", attributes = {}) {
  return el("img", { src: `/sprites/${name}.svg`, alt: label, draggable: "false", ...attributes });
}

export function icon(name) {
  return el("img", { src: `/icons/${name}.svg`, alt: "", class: "icon", draggable: "false" });
}

const DOUBLE_TAP = { ms: 400, pixels: 30 };
// The second tap of a double tap would undo these, or hit one that has only just appeared.
const SINGLE_TAPS = ["add-player", "ready", "sit", "stand-up"];
let lastTap = null;

function isSecondTap(tap) {
  const before = lastTap;
  lastTap = tap;
  if (!before || !tap.detail || tap.timeStamp - before.timeStamp > DOUBLE_TAP.ms) return false;
  return Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < DOUBLE_TAP.pixels;
}

export function button(action, press, attributes, ...children) {
  const onclick = (tap) => {
    if (!(isSecondTap(tap) && SINGLE_TAPS.includes(action))) press(tap);
  };
  return el("button", { type: "button", "data-action": action, onclick, ...attributes }, ...children);
}

export function colourOf(player) {
  return `var(--colour-${player.colour})`;
}

export function face(player) {
  return el("span", { class: "face", vars: { seat: colourOf(player) } }, sprite(player.portrait));
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Makes the children of `shown` like these. */
export function patch(shown, wanted) {
  wanted.forEach((fresh, index) => {
    const old = shown.childNodes[index];
    if (!old) {
      shown.append(fresh);
    } else if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) {
      old.replaceWith(fresh);
    } else if (old.nodeType === Node.TEXT_NODE) {
      old.data = fresh.data;
    } else {
      copyAttributes(old, fresh);
      patch(old, [...fresh.childNodes]);
    }
  });
  while (shown.childNodes.length > wanted.length) {
    shown.lastChild.remove();
  }
}

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") {
      old.style.cssText = value;
    } else {
      old.setAttribute(name, value);
    }
  }
  for (const name of EVENTS) {
    old[name] = fresh[name];
  }
}
