// Adds to a list or map: by typing its name, by picking one of the game's ids, or with one tap.

import { h } from "../desk.js";
import { button, pickOne } from "./dialogs.js";
import { ids, isTaken } from "./offers.js";
import { newRecord, startOf, titleKey } from "./records.js";
import { idFor, withArticle } from "./values.js";

const modelOf = (spot) => spot.form.shapes.models[spot.shape.item.model];
export const nounOf = (spot) => spot.rule.noun ?? modelOf(spot)?.noun ?? "entry";

/** The sort of id that a map's keys are picked from, if they are not the author's own. */
export function keySort({ shape, rule }) {
  if (shape.kind !== "map" || rule.keys === "own") return undefined;
  return rule.keys ?? shape.names.holds;
}

/** Whether the author sees and types a map's keys, as with a table's ranges. */
export function hasTypedKeys(spot) {
  const { shape, rule } = spot;
  if (shape.kind !== "map" || keySort(spot) || rule.keys === "own") return false;
  return Boolean(rule.key || !shape.names.spelling);
}

const addWords = (spot) => `Add ${withArticle(nounOf(spot))}`;

/** Whether a new item starts with its name. */
function isNamed(spot) {
  const model = modelOf(spot);
  const hasTitle = model && (titleKey(model) || model.starters?.[0].title);
  return hasTypedKeys(spot) || spot.shape.item.kind === "text" || Boolean(hasTitle);
}

export function adder(spot) {
  const { form } = spot;
  if (form.adding?.path === spot.path && !keySort(spot) && isNamed(spot)) return nameBox(spot);
  function add() {
    if (keySort(spot)) form.withNames(() => addPicked(spot));
    else if (isNamed(spot)) startTyping(spot);
    else addAtOnce(spot);
  }
  return form.focusable(spot, button(`+ ${addWords(spot)}`, add, { class: "quiet adder" }), "adder");
}

function startTyping(spot) {
  spot.form.settle();
  spot.form.adding = { path: spot.path, text: "", starter: 0 };
  spot.form.redraw(spot, "adder");
}

/** It stays open, so that several can be typed in a row. Several lines pasted at once are each added. */
function nameBox(spot) {
  const { form } = spot;
  const { adding } = form;
  const all = modelOf(spot)?.starters ?? [];
  const starters = spot.rule.starters?.map((short) => all.find((starter) => starter.short === short)) ?? all;
  const label = hasTypedKeys(spot) ? spot.rule.key ?? "Its name" : `New ${nounOf(spot)}`;
  adding.take = (text = adding.text) => {
    adding.text = "";
    for (const line of text.split(/[\r\n]+/)) if (line.trim()) addNamed(spot, line.trim(), starters[adding.starter]);
  };
  function add(text) {
    adding.take(text);
    form.redraw(spot, "adder");
  }
  function onkeydown(event) {
    if (event.key === "Enter" && !event.isComposing) add();
    else if (event.key === "Escape") done();
    else return;
    event.preventDefault();
  }
  function onpaste(event) {
    const text = event.clipboardData.getData("text").trim();
    if (!text.includes("\n")) return;
    event.preventDefault();
    add(adding.text + text);
  }
  function done() {
    form.settle();
    form.redraw(spot, "adder");
  }
  const oninput = ({ target }) => (adding.text = target.value);
  const box = h("input", {
    "aria-label": label, placeholder: label, value: adding.text, autocomplete: "off", enterkeyhint: "enter",
    onkeydown, onpaste, oninput,
  });
  const onchange = ({ target }) => (adding.starter = target.selectedIndex);
  const sorts = starters.map((starter, n) => h("option", { selected: n === adding.starter }, starter.label));
  return h("div", { class: "name-box" },
    form.focusable(spot, box, "adder"),
    sorts.length > 1 && h("select", { "aria-label": "What sort", onchange }, sorts),
    button("Add", () => add(), { class: "small primary" }),
    button("Done", done, { class: "small quiet" }));
}

function newKey(spot, label) {
  if (spot.shape.kind === "list") return null;
  const { spelling } = spot.shape.names;
  const isInUse = (key) => spot.keys.includes(key) || (spelling === "name" && isTaken(spot, key));
  if (!hasTypedKeys(spot) || spelling) return idFor(label, spelling, isInUse, nounOf(spot));
  let key = label;
  for (let n = 2; isInUse(key); n += 1) key = `${label} (${n})`;
  return key;
}

function newItem(spot, starter) {
  const { shape, rule } = spot;
  if (modelOf(spot)) return newRecord(modelOf(spot), starter);
  const isStatLine = shape.kind === "list" && shape.item.kind === "map" && rule.every;
  if (isStatLine) return Object.fromEntries(ids(spot, rule.keys).map(({ value }) => [value, 0]));
  return startOf({ ...rule, shape: shape.item });
}

function namedItem(spot, name, starter) {
  if (hasTypedKeys(spot)) return newItem(spot, starter);
  if (!modelOf(spot)) return name;
  const key = starter?.title ?? titleKey(modelOf(spot));
  // The name is written first, and takes the place of any that the starter has.
  return Object.assign({ [key]: "" }, newItem(spot, starter), { [key]: name });
}

function addNamed(spot, name, starter) {
  const added = spot.insert(newKey(spot, name), namedItem(spot, name, starter));
  if (spot.shape.names?.spelling === "name") spot.form.expectNames();
  if (starter?.opens) spot.form.revealed.add(added.path);
}

async function addAtOnce(spot) {
  const { form } = spot;
  const starters = modelOf(spot)?.starters ?? [{}];
  const starter = starters.length > 1 ? await pickOne(addWords(spot), starters, "menu") : starters[0];
  if (!starter) return;
  const added = spot.insert(newKey(spot, nounOf(spot)), newItem(spot, starter));
  for (const key of starter.reveal ?? []) form.revealed.add(added.field(key).path);
  form.redraw(added);
  form.askForMissing(added);
}

/** What a map first holds for a key that has been picked. */
function startOfEntry({ form, shape }, key) {
  if (shape.item.kind === "number") return 1;
  const field = shape.item.kind === "value" && form.names.fields.find(({ name }) => name === key);
  if (field) return { number: 0, flag: true, list: [], map: [] }[field.type] ?? "";
  return startOf({ shape: shape.item });
}

async function addPicked(spot) {
  const { form } = spot;
  const shown = [...spot.keys, ...(spot.rule.every ? form.names.bands : [])];
  const unused = ids(spot, keySort(spot)).filter(({ value }) => !shown.includes(value));
  const picked = await pickOne(addWords(spot), unused);
  if (!picked) return;
  // What happens on any hit comes before what happens on each band.
  const position = picked.value === "hit" ? 0 : Infinity;
  const added = spot.insert(picked.value, startOfEntry(spot, picked.value), position);
  form.redraw(added);
  form.askForMissing(added);
}
