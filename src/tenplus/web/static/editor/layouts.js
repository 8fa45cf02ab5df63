// Lists and maps that have a layout of their own: a roll's stats, a stat line, a move's results and starting gear.

import { h } from "../desk.js";
import { adder, keySort } from "./adders.js";
import { control } from "./controls.js";
import { button, pickOrType } from "./dialogs.js";
import { ids, withUnknown } from "./offers.js";
import { capital, titled } from "./values.js";

const NO_STATS = "The game has no stats yet, so it rolls +nothing.";

/** Which stats a roll can use, and with several, when each applies. */
export function statPills(spot) {
  const { rule, parent: roll } = spot;
  const stats = withUnknown(ids(spot, "stat"), spot.keys);
  const ticked = stats.filter(({ value }) => spot.keys.includes(value));
  const isExplained = ticked.length > 1 || Object.values(spot.shown ?? {}).some(Boolean);
  const when = ({ value, label }) => h("div", { class: "key narrow" },
    h("span", { class: "key-name" }, `+${label}`),
    control(spot.item(value, { label: `+${label}: ${rule.item}`, placeholder: rule.item })));
  const pills = stats.map(({ value, label }) => statPill(spot.item(value), label));
  return [
    h("div", { class: "pills", role: "group", "aria-label": rule.label }, pills),
    !roll.keys.length && h("small", { class: "hint" }, stats.length ? roll.rule.empty : NO_STATS),
    isExplained && ticked.map(when),
  ];
}

function statPill(spot, label) {
  const { form, parent, key } = spot;
  function onchange({ target }) {
    spot.set(target.checked ? "" : undefined);
    form.redraw(spot, "pill");
  }
  const tick = h("input", { type: "checkbox", checked: parent.keys.includes(key), onchange });
  return h("label", { class: "pill" }, form.focusable(spot, tick, "pill"), `+${label}`);
}

/** A box for each stat, or other id, written or not. Those that are written come first. */
export function numberGrid(spot) {
  const labels = new Map(spot.keys.map((key) => [key, titled(key)]));
  for (const { value, label } of ids(spot, keySort(spot))) labels.set(value, label);
  function cell([key, label]) {
    const number = spot.item(key, { label, required: false });
    return h("label", {}, h("span", {}, label), spot.form.anchor(number, control(number)));
  }
  return h("div", { class: "number-grid" }, [...labels].map(cell));
}

/** Each of the move's bands has a row, written or not. */
export function bandRows(spot) {
  const order = rowOrder(spot.keys, spot.form.names.bands);
  const result = (key) => spot.item(key, { label: `On ${key}`, required: false, invitesWords: true, order });
  return [order.map((key) => bandRow(result(key))), adder(spot)];
}

/** The written results keep their order, and an unwritten band goes before the first that is worse. */
function rowOrder(written, bands) {
  const order = [...written];
  bands.forEach((band, rank) => {
    if (order.includes(band)) return;
    const worse = order.findIndex((other) => bands.indexOf(other) > rank);
    order.splice(worse < 0 ? order.length : worse, 0, band);
  });
  return order;
}

function bandRow(result) {
  const { form, key } = result;
  const label = new Map(form.names.results).get(key) || key;
  const [, range, name] = label.match(/^(\S*\d\S*)?(.*)$/);
  const heading = range ? [h("b", {}, range), name] : h("b", {}, capital(name));
  const remove = button("✕", () => form.clear(result), { class: "quiet clear", "aria-label": `Remove the result ${key}` });
  const row = h("div", { class: "band-row", role: "group", "aria-label": `On ${key}` },
    h("div", { class: "band-name" }, heading, !form.names.bands.includes(key) && remove),
    control(result),
    form.notes(result));
  return form.anchor(result, row);
}

/** A list such as starting gear, which may hold the same thing twice, and things that no catalogue has. */
export function pickedChips(spot, choices) {
  const { form, rule } = spot;
  const values = [spot.value ?? []].flat();
  function write(list) {
    spot.set(list);
    form.redraw(spot);
  }
  function chip(value, n) {
    const label = choices.find((choice) => choice.value === value)?.label ?? value;
    const remove = button("✕", () => write(values.toSpliced(n, 1)), { class: "quiet small", "aria-label": `Remove ${label}` });
    return h("span", { class: "chip on" }, label, remove);
  }
  async function pick() {
    const picked = await pickOrType(rule.label, choices);
    if (picked) write([...values, picked.value]);
  }
  const add = button("+ Add", pick, { class: "quiet adder", "aria-label": `Add to ${rule.label}` });
  return h("div", { class: "chips" }, values.map(chip), form.focusable(spot, add));
}
