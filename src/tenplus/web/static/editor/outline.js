// The list of a game's parts, with search.

import { byId, h } from "../desk.js";
import { button } from "./dialogs.js";
import { same, withArticle } from "./values.js";

const OPEN_GROUPS = 4; // the others start folded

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
    const isAnotherPart = current !== this.#current;
    const isNew = isAnotherPart || groups !== this.#groups || !same([...unsaved], [...this.#unsaved]);
    // A heading that was closed by hand may hold the part that is now open.
    if (isAnotherPart) this.#unfolded = new Map([...this.#unfolded].filter(([, isOpen]) => isOpen));
    this.#groups = groups;
    this.#current = current;
    this.#unsaved = unsaved;
    if (isNew) this.#draw();
  }

  #draw() {
    const wanted = byId("find-part").value.trim().toLowerCase();
    const focused = byId("parts").contains(document.activeElement) && document.activeElement.getAttribute("href");
    const groups = this.#groups.map((group, n) => this.#row(group, wanted, "", n < OPEN_GROUPS)).filter(Boolean);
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
    const fold = button(row.id ? "" : row.label, toggle, {
      class: "quiet fold", "data-fold": key, "aria-expanded": String(isOpen),
      "aria-label": Boolean(row.id) && `What is in ${row.label}`,
    });
    const innerRow = (inner) => this.#row(inner, matches(row) ? "" : wanted, key);
    return h("li", { class: !parentKey && "group" },
      h("div", { class: "branch" }, row.id && this.#link(row), fold),
      isOpen && h("ul", { class: "plain" }, row.rows.map(innerRow), row.add && !wanted && this.#adder(row)));
  }

  #adder(row) {
    const { noun, into } = row.add;
    return h("li", {}, button(`+ Add ${withArticle(noun)}`, () => this.onAdd(row), { class: "quiet adder", "data-into": into }));
  }

  #link(row) {
    const attributes = { href: `#${encodeURI(row.id)}`, "aria-current": row.id === this.#current && "page" };
    return h("a", attributes, h("span", {}, row.label), this.#badge(row));
  }

  #badge({ id, note, doubtful }) {
    if (this.#unsaved.has(id)) return h("small", { class: "miss" }, "not saved");
    if (doubtful) return h("small", { class: "weak" }, "check");
    return note && h("small", {}, note);
  }
}
