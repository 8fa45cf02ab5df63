// The list of a game's parts, with search.

import { byId, h } from "../desk.js";
import { button } from "./dialogs.js";
import { withArticle } from "./values.js";

const everyRow = (rows) => rows.flatMap((row) => [row, ...everyRow(row.rows)]);

export class Outline {
  /** The headings that have been opened or closed by hand. */
  #unfolded = new Map();
  #groups = [];
  #current = "";
  #unsaved = new Set();

  constructor(onAdd) {
    this.onAdd = onAdd;
    byId("find-part").addEventListener("input", () => this.#draw());
  }

  get rows() {
    return everyRow(this.#groups);
  }

  show({ groups = this.#groups, current = this.#current, unsaved = this.#unsaved }) {
    const isNew = groups !== this.#groups || current !== this.#current || [...unsaved].join() !== [...this.#unsaved].join();
    if (current !== this.#current) for (const [key, isOpen] of this.#unfolded) if (!isOpen) this.#unfolded.delete(key);
    [this.#groups, this.#current, this.#unsaved] = [groups, current, unsaved];
    if (isNew) this.#draw();
  }

  #draw() {
    const wanted = byId("find-part").value.trim().toLowerCase();
    const focused = byId("parts").contains(document.activeElement) && document.activeElement.getAttribute("href");
    const groups = this.#groups.map((group, n) => this.#row(group, wanted, "", n < 4)).filter(Boolean);
    byId("parts").replaceChildren(...(groups.length ? groups : [h("li", { class: "muted small" }, "Nothing is called that.")]));
    if (focused) byId("parts").querySelector(`a[href="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  }

  #row(row, wanted, parentKey, startsOpen = false) {
    const matches = (each) => each.label.toLowerCase().includes(wanted);
    if (!everyRow([row]).some(matches)) return null;
    if (!row.rows.length && !row.add) return h("li", {}, this.#link(row));
    const key = `${parentKey}/${row.id || row.label}`;
    const holdsCurrent = everyRow([row]).some(({ id }) => id === this.#current);
    const isOpen = Boolean(wanted) || (this.#unfolded.get(key) ?? (startsOpen || holdsCurrent));
    const toggle = () => {
      this.#unfolded.set(key, !isOpen);
      this.#draw();
      byId("parts").querySelector(`[data-fold="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
    };
    const fold = button(row.id ? "" : row.label, toggle, { class: "quiet fold", "data-fold": key, "aria-expanded": String(isOpen), "aria-label": Boolean(row.id) && `What is in ${row.label}` });
    const add = row.add && !wanted && h("li", {}, button(`+ Add ${withArticle(row.add.noun)}`, () => this.onAdd(row), { class: "quiet adder", "data-into": row.add.into }));
    return h("li", { class: !parentKey && "group" },
      h("div", { class: "branch" }, row.id && this.#link(row), fold),
      isOpen && h("ul", { class: "plain" }, row.rows.map((inner) => this.#row(inner, matches(row) ? "" : wanted, key)), add));
  }

  #link({ id, label, note, doubtful }) {
    return h("a", { href: `#${encodeURI(id)}`, "aria-current": id === this.#current && "page" },
      h("span", {}, label),
      this.#unsaved.has(id) ? h("small", { class: "miss" }, "not saved") : doubtful ? h("small", { class: "weak" }, "check") : note && h("small", {}, note));
  }
}
