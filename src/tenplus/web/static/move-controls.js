// Controls bound to one key of one object of the move form. Typing changes the object and nothing else;
// a change of shape asks for the form to be drawn again.

import { confirmed } from "./confirm.js";
import { h } from "./desk.js";
import { toNumber } from "./forms.js";

/** `focus` is an object whose first control should then have the focus. */
export const redraw = (focus) => document.dispatchEvent(new CustomEvent("reshaped", { detail: focus }));

const ids = new WeakMap();
let count = 0;

/** A name for an object's control that lasts from one drawing to the next, so that the focus can. */
export function spot(owner, key = "") {
  if (!ids.has(owner)) ids.set(owner, (count += 1));
  return `${ids.get(owner)}.${key}`;
}

export const field = (label, control, hint) => h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));

export function line(owner, key, attributes = {}) {
  const oninput = ({ target }) => (owner[key] = target.value);
  return h("input", { "data-spot": spot(owner, key), value: owner[key], maxlength: 300, oninput, ...attributes });
}

export function prose(owner, key, attributes = {}) {
  const oninput = ({ target }) => (owner[key] = target.value);
  return h("textarea", { "data-spot": spot(owner, key), class: "prose", rows: 2, maxlength: 8000, oninput, ...attributes }, owner[key]);
}

export function number(owner, key, label, least = -99) {
  function oninput({ target }) {
    const value = toNumber(target.value);
    const fits = value >= least && value <= 99;
    target.setCustomValidity(fits ? "" : `Type a whole number from ${least} to 99.`);
    if (fits) owner[key] = value;
  }
  const value = least < 0 && owner[key] > 0 ? `+${owner[key]}` : String(owner[key]).replace("-", "−");
  return h("input", { "data-spot": spot(owner, key), class: "amount", "aria-label": label, value, inputmode: least >= 0 && "numeric", oninput });
}

/** `choices` are pairs of a value and its label. */
export function menu(owner, key, choices, label, then = () => {}) {
  function onchange({ target }) {
    owner[key] = choices[target.selectedIndex][0];
    then();
  }
  const options = choices.map(([value, words]) => h("option", { selected: value === owner[key] }, words));
  return h("select", { "data-spot": spot(owner, key), "aria-label": label, onchange }, options);
}

export function tick(owner, key, label, then = () => {}) {
  function onchange({ target }) {
    owner[key] = target.checked;
    then();
  }
  return h("label", { class: "check" }, h("input", { type: "checkbox", "data-spot": spot(owner, key), checked: Boolean(owner[key]), onchange }), h("span", {}, label));
}

export function pills(owner, key, choices, legend) {
  const pill = ([value, words]) => {
    const onchange = () => {
      owner[key] = value;
      redraw();
    };
    const input = h("input", { type: "radio", name: spot(owner, key), "data-spot": spot(owner, `${key} ${value}`), checked: value === owner[key], onchange });
    return h("label", { class: "pill" }, input, words);
  };
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "pills" }, choices.map(pill)));
}

export function adder(list, make, label) {
  const onclick = () => redraw(list[list.push(make()) - 1]);
  return h("button", { type: "button", class: "small quiet add", "data-spot": spot(list), onclick }, h("span", { "aria-hidden": "true" }, "+"), label);
}

/** One item of a list, with buttons to move it up and to remove it. */
export function item(list, entry, name, ...controls) {
  const at = list.indexOf(entry);
  const raise = () => {
    list.splice(at - 1, 2, entry, list[at - 1]);
    redraw(at === 1 ? entry : undefined);
  };
  const remove = async () => {
    if (entry.kind === "kept" && !(await confirmed("Remove this rule? The form cannot write it again."))) return;
    list.splice(at, 1);
    redraw(list);
  };
  const button = (sign, does, onclick) => h("button", { type: "button", class: "small quiet", "data-spot": spot(entry, does), "aria-label": `${does}: ${name}`, onclick }, sign);
  return h("li", { class: "item" },
    h("div", { class: "controls", role: "group", "aria-label": name }, controls),
    h("div", { class: "handles" }, at > 0 && button("↑", "Move up", raise), button("✕", "Remove", remove)));
}
