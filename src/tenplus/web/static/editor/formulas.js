// What the builders of conditions and sums share: cutting a formula at its outermost joints, and their rows of controls.

import { h } from "../desk.js";

/** In a drop-down list, the choices for writing a formula, and for typing a plain value. */
export const FORMULA = "(formula)";
export const TYPED = "(typed)";

/** With what lies in brackets and quotes blanked out, and every position kept. */
export function outermost(source) {
  const blank = (found) => "_".repeat(found.length);
  let text = source.replace(/'[^']*'|"[^"]*"/g, blank);
  for (let before; before !== text;) [before, text] = [text, text.replace(/\([^()]*\)|\[[^[\]]*\]/g, blank)];
  return text;
}

export function dropDown(label, offers, current, choose) {
  const option = ({ value, label }) => h("option", { value, selected: value === current }, label);
  const groups = [...Map.groupBy(offers, ({ group }) => group ?? "")];
  return h("select", { "aria-label": label, required: true, onchange: ({ target }) => choose(target.value) },
    groups.map(([group, members]) => (group ? h("optgroup", { label: group }, members.map(option)) : members.map(option))));
}

/** Rows of controls that are drawn again after each choice. A subclass gives `rows()`. */
export class Builder {
  element = h("div", { class: "clauses" });

  /** What the controls show, which stands in until the server has put it better. */
  get words() {
    const shown = [...this.element.querySelectorAll(".clause :is(select, input)")].filter(({ value }) => ![TYPED, FORMULA].includes(value));
    return shown.map((control) => control.selectedOptions?.[0].text ?? control.value).join(" ");
  }

  draw(change = () => {}) {
    const controls = () => [...this.element.querySelectorAll("select, input, button")];
    const focused = controls().indexOf(document.activeElement);
    change();
    this.element.replaceChildren(...this.rows());
    controls()[focused]?.focus();
  }
}
