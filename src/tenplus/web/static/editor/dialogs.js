// The editor's dialogs, which are made when needed: any one, a picker with search, and a menu.

import { h } from "../desk.js";
import { groupBy } from "./values.js";

const SEARCH_FROM = 12; // choices

/** Resolves with what `close` is given, or with undefined if it is dismissed. `build(close)` gives {body, foot, submit}. */
export function inDialog(title, build, kind = "") {
  return new Promise((resolve) => {
    const close = (answer) => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    const { body, foot, submit } = build(close);
    const onsubmit = (event) => {
      event.preventDefault();
      submit?.(event.submitter ?? event.target);
    };
    const dialog = h("dialog", { class: `editor-dialog ${kind}`, "aria-label": title, onclose: () => close() },
      h("header", { class: "dialog-head" },
        h("h2", {}, title),
        button("✕", () => close(), { class: "quiet", "aria-label": "Close" })),
      h("form", { onsubmit },
        h("div", { class: "dialog-body stack" }, body),
        foot && h("footer", { class: "dialog-foot" }, foot)));
    document.body.append(dialog);
    dialog.showModal();
  });
}

export const openDialog = () => document.querySelector("dialog[open]");

export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

/**
 * Choices under their headings, with a search box if they are many. A choice is {label, group, help}.
 * `more(text)` gives further choices that are made from what is typed there.
 */
export function choiceList(choices, draw, more) {
  const hasSearch = Boolean(more) || choices.length >= SEARCH_FROM;
  const placeholder = !more ? "Search" : choices.length ? "Search, or type your own" : "Type it";
  const typed = h("div", { class: "offers" });
  const rows = choices.map((choice) => ({ choice, element: draw(choice) }));
  const section = ([heading, members]) => h("section", {},
    heading && h("h3", { class: "eyebrow" }, heading),
    h("div", { class: "offers" }, members.map(({ element }) => element)));
  const groups = [...groupBy(rows, ({ choice }) => choice.group ?? "")].map(section);
  const none = h("p", { class: "muted" }, "There is nothing like that in the game yet.");
  none.hidden = choices.length > 0 || Boolean(more);
  function oninput({ target }) {
    const wanted = target.value.trim().toLowerCase();
    const matches = ({ label, group }) => `${label} ${group ?? ""}`.toLowerCase().includes(wanted);
    for (const { choice, element } of rows) element.hidden = !matches(choice);
    for (const group of groups) group.hidden = !group.querySelector(".offers > :not([hidden])");
    const isListed = choices.some(({ label }) => label.toLowerCase() === wanted);
    typed.replaceChildren(...(wanted && more && !isListed ? more(target.value.trim()) : []).map(draw));
    none.hidden = Boolean(target.form.querySelector(".offers > :not([hidden])"));
  }
  function onkeydown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.target.form.querySelector(".offers > :not([hidden])")?.click();
  }
  // On a phone, a box that takes the focus would bring up a keyboard over the choices.
  const autofocus = !choices.length || matchMedia("(pointer: fine)").matches;
  const search = h("input", { type: "search", placeholder, "aria-label": placeholder, autofocus, oninput, onkeydown });
  return [hasSearch && search, groups, typed, none];
}

export function offerButton({ label, help, danger }, onclick, isCurrent = false) {
  const words = [h("span", {}, label), help && h("small", {}, help)];
  return button(words, onclick, { class: `offer ${danger ? "danger" : ""}`, "aria-current": isCurrent && "true" });
}

/** Resolves with the choice that is picked. */
export const pickOne = (title, choices, kind = "") =>
  inDialog(title, (close) => ({ body: choiceList(choices, (choice) => offerButton(choice, () => close(choice))) }), kind);

/** The same, where anything else may be typed instead. */
export function pickOrType(title, choices) {
  const more = (text) => [{ value: text, label: `Add “${text}”` }];
  return inDialog(title, (close) => ({ body: choiceList(choices, (choice) => offerButton(choice, () => close(choice)), more) }));
}

/** Resolves with the `value` of each choice that is ticked. Those that were ticked before keep their order. */
export function pickSeveral(title, choices, ticked) {
  const chosen = new Set(ticked);
  const draw = ({ label, value }) => {
    const onchange = ({ target }) => (target.checked ? chosen.add(value) : chosen.delete(value));
    return h("label", { class: "pill" }, h("input", { type: "checkbox", checked: chosen.has(value), onchange }), label);
  };
  return inDialog(title, (close) => ({
    body: choiceList(choices, draw),
    foot: h("button", { class: "primary" }, "Done"),
    submit: () => close([...chosen]),
  }));
}

/** Offers actions, each {label, run}, and runs the one that is picked. */
export async function menu(title, actions) {
  (await pickOne(title, actions.filter(Boolean), "menu"))?.run();
}
