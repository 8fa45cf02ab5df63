// Under a playbook's form, its moves; under a kind of thing, its catalogue. Each is a part of its own.

import { byId, h } from "../desk.js";
import { button } from "./dialogs.js";
import { withArticle } from "./values.js";

/** `row` is the open part's in the outline. */
export function showInnerParts(editor, row) {
  const shortcut = byId("to-inner-parts");
  shortcut.hidden = !row?.add;
  if (!row?.add) return byId("inner-parts").replaceChildren();
  const areMoves = row.add.into.endsWith("/moves");
  const heading = areMoves ? "Its moves" : "Its catalogue";
  shortcut.textContent = `${heading} (${row.rows.length}) ↓`;
  shortcut.onclick = () => byId("inner-parts").querySelector("a, button").focus();
  const line = (part) => h("li", {},
    h("a", { href: `#${encodeURI(part.id)}` }, part.label),
    areMoves && startingTick(editor, part));
  byId("inner-parts").replaceChildren(
    h("h2", { class: "key-name" }, heading),
    h("ul", { class: "plain" }, row.rows.map(line)),
    button(`+ Add ${withArticle(row.add.noun)}`, () => editor.actions.add(row.add), { class: "small" }));
}

function startingTick(editor, { id, label, note }) {
  async function onchange({ target }) {
    await editor.attempt(() => editor.act({ do: "mark", ids: [id], starting: target.checked }));
    // If it failed, this box is still on the page.
    target.checked = note === "starting";
  }
  const tick = h("input", { type: "checkbox", checked: note === "starting", "aria-label": `Starts with ${label}`, onchange });
  return h("label", { class: "check" }, tick, "starts with it");
}
