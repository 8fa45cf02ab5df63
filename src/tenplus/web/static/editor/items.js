// The ⋯ menu of a step, an option, a field or any other item of a list or map.

import { pickExpression, provideTarget } from "./blanks.js";
import { button, menu } from "./dialogs.js";
import { isTaken, people, readings } from "./offers.js";
import { idFor } from "./values.js";

/** By sort of item, the last one copied. It outlasts a change of part. */
const clipboard = new Map();
const sortOf = ({ shape }) => shape.model ?? shape.kind;

export const copied = (spot) => structuredClone(clipboard.get(sortOf(spot)));

/** `name` is what the menu calls it, and `more()` gives the actions that show its unused keys. */
export function itemMenu(spot, name, more = () => []) {
  const open = () => spot.value !== undefined && menu(`Change ${name}`, [...more(), insertion(spot), ...arranging(spot, name)]);
  return spot.form.focusable(spot, button("⋯", open, { class: "quiet item-menu", "aria-label": `Change ${name}` }), "menu");
}

/** For a step's own words, such as "{target} is rattled". */
function insertion(step) {
  const words = step.verb && step.field(step.verb.verb);
  async function run() {
    const offer = await pickExpression(words, [...people(step), ...readings(step)], { title: "Put in the words", current: "" });
    if (!offer) return;
    words.set(`${words.value.trimEnd()} {${offer.value}}`.trimStart());
    provideTarget(step, offer.value);
    step.form.redraw(words);
  }
  return words?.shape.holds === "template" && { label: "Put a name or number in its words", group: "Add to it", run };
}

function arranging(spot, name) {
  const { form, parent } = spot;
  const position = parent.keys.indexOf(spot.key);
  const spelling = parent.shape.names?.spelling;
  const hasId = parent.shape.kind === "map" && (Boolean(spelling) || parent.rule.keys === "own") && !spot.rule.isPicked;
  const isOrdered = hasId || parent.shape.kind === "list";
  const duplicate = () => {
    const id = hasId ? idFor(spot.key, spelling, (key) => parent.keys.includes(key) || isTaken(parent, key)) : null;
    form.redraw(parent.insert(id, structuredClone(spot.value), position + 1));
  };
  return [
    hasId && form.canRename(spot) && { label: "Rename it everywhere", run: () => form.rename(spot, name) },
    isOrdered && position > 0 && { label: "Move up", run: () => form.redraw(spot.shift(-1), "menu") },
    isOrdered && position < parent.keys.length - 1 && { label: "Move down", run: () => form.redraw(spot.shift(1), "menu") },
    isOrdered && { label: "Duplicate", run: duplicate },
    spot.verb && { label: "Copy, to paste elsewhere", run: () => clipboard.set(sortOf(spot), structuredClone(spot.value)) },
    { label: "Remove", danger: true, run: () => form.remove(spot, name, hasId) },
  ].filter(Boolean).map((action) => ({ ...action, group: "Arrange" }));
}
