// Elements are built, never parsed, so users' text stays text.

/** @returns {any} */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(9).filter((child) => child || child === 0));
}

/** @returns {any} */
export const byId = (id) => document.getElementById(id);

export const button = (label, onclick, more = {}) => el("button", { type: "button", onclick, ...more }, label);
export const faint = (...text) => el("p", { className: "faint" }, ...text);
export const card = (...children) => el("div", { className: "card" }, ...children);
export const row = (...children) => el("div", { className: "row" }, ...children);
export const line = (left, right) => el("div", { className: "line" }, el("span", {}, left), el("span", {}, right));
export const section = (title, items) => items.length > 0 && [el("h3", {}, title), items];
export const signed = (number) => (number > 0 ? `+${number}` : `${number}`);
export const percent = (chance) => `${Math.round(chance * 1000) / 10}%`;

/** "TRADE_PACT" and "tradePact" both give "Trade pact". */
export function words(name) {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_-]/g, " ").toLowerCase();
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export function banner(kingdom) {
  const swatch = el("span", { className: "swatch" });
  swatch.style.background = kingdom.color;
  return el("span", {}, swatch, kingdom.name);
}

/** `choices` are [value, label] pairs. */
export function select(choices, value, more = {}) {
  const element = el("select", more, choices.map(([each, label]) => el("option", { value: each }, label)));
  if (value != null) element.value = value;
  return element;
}

let fading;

export function notify(text, className = "good") {
  const notice = Object.assign(byId("notice"), { textContent: text, className, hidden: false });
  clearTimeout(fading);
  fading = setTimeout(() => { notice.hidden = true; }, 8000);
}

/** Wraps a handler so that a refusal is shown in its own words. */
export const attempt = (handler) => async (...given) => {
  try {
    await handler(...given);
  } catch (/** @type {any} */ error) {
    notify(error.message, "bad");
  }
};
