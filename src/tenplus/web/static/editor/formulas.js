// What the builders of conditions and sums share: cutting a formula at its outermost joints, and their rows of controls.

import { h } from "../desk.js";
import { groupBy } from "./values.js";

/** In a drop-down list, the choices for writing a formula, and for typing a plain value. */
export const FORMULA = "(formula)";
export const TYPED = "(typed)";
export const FORMULA_OFFER = { value: FORMULA, label: "A formula", group: "Anything else" };

const QUOTED = /'[^']*'|"[^"]*"/g;
const INNERMOST_BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;

/** The server reads any dash as a minus, and any quote as a quote. */
const withPlainMarks = (source) => source.replace(/[‐‑‒–—―−﹣－]/g, "-").replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** With what lies in brackets and quotes blanked out by #, and every position kept. */
export function outermost(source) {
  const blank = (found) => "#".repeat(found.length);
  let text = withPlainMarks(source).replace(QUOTED, blank);
  while (text.match(INNERMOST_BRACKETS)) text = text.replace(INNERMOST_BRACKETS, blank);
  return text;
}

/** Where any of these words stands outside brackets and quotes, as [{0: the word, index}]. */
export function looseWords(source, words) {
  return [...outermost(source).matchAll(/[\p{L}\d_.]+/gu)].filter(([word]) => words.includes(word));
}

export function dropDown(label, offers, current, choose) {
  const option = ({ value, label }) => h("option", { value, selected: value === current }, label);
  const section = ([group, members]) => (group ? h("optgroup", { label: group }, members.map(option)) : members.map(option));
  const sections = [...groupBy(offers, ({ group }) => group ?? "")].map(section);
  return h("select", { "aria-label": label, required: true, onchange: ({ target }) => choose(target.value) }, sections);
}

/** Rows of controls that are drawn again after each choice. A subclass gives `rows()`. */
export class Builder {
  element = h("div", { class: "clauses" });

  /** What the controls show, which stands in until the server has put it better. */
  get words() {
    const controls = [...this.element.querySelectorAll(".clause :is(select, input)")];
    const shown = controls.filter(({ value }) => ![TYPED, FORMULA].includes(value));
    return shown.map((control) => control.selectedOptions?.[0].text ?? control.value).join(" ");
  }

  /** Makes the change, and draws the rows with the focus where it was. */
  draw(change = () => {}) {
    const controls = () => [...this.element.querySelectorAll("select, input, button")];
    const focused = controls().indexOf(document.activeElement);
    change();
    this.element.replaceChildren(...this.rows());
    controls()[focused]?.focus();
  }
}
