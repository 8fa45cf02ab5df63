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
export const hasTypedKeys = (spot) => spot.shape.kind === "map" && !keySort(spot) && spot.rule.keys !== "own" && Boolean(spot.rule.key || !spot.shape.names.spelling);

export function adder(spot) {
  const model = modelOf(spot);
  const isNamed = hasTypedKeys(spot) || spot.shape.item.kind === "text" || (model && (titleKey(model) || model.starters?.[0].title));
  if (!keySort(spot) && isNamed && spot.form.adding?.path === spot.path) return nameBox(spot);
  const add = keySort(spot) ? () => spot.form.withNames(() => addPicked(spot)) : isNamed ? startTyping : addAtOnce;
  return spot.form.focusable(spot, button(`+ Add ${withArticle(nounOf(spot))}`, () => add(spot), { class: "quiet adder" }), "adder");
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
  const box = h("input", { "aria-label": label, placeholder: label, value: adding.text, autocomplete: "off", enterkeyhint: "enter", onkeydown, onpaste, oninput: () => (adding.text = box.value) });
  return h("div", { class: "name-box" },
    form.focusable(spot, box, "adder"),
    starters.length > 1 && h("select", { "aria-label": "What sort", onchange: ({ target }) => (adding.starter = target.selectedIndex) },
      starters.map((starter, n) => h("option", { selected: n === adding.starter }, starter.label))),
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

function addNamed(spot, text, starter) {
  const model = modelOf(spot);
  const blank = model ? newRecord(model, starter) : startOf({ ...spot.rule, shape: spot.shape.item });
  const key = model && (starter?.title ?? titleKey(model));
  const named = () => (model ? Object.assign({ [key]: "" }, blank, { [key]: text }) : text);
  const added = spot.insert(newKey(spot, text), hasTypedKeys(spot) ? blank : named());
  if (spot.shape.names?.spelling === "name") spot.form.expectNames();
  if (starter?.opens) spot.form.revealed.add(added.path);
}

async function addAtOnce(spot) {
  const { form } = spot;
  const model = modelOf(spot);
  const starter = model?.starters?.length > 1 ? await pickOne(`Add ${withArticle(nounOf(spot))}`, model.starters, "menu") : model?.starters?.[0] ?? {};
  if (!starter) return;
  const isStatLine = spot.shape.item.kind === "map" && spot.rule.every;
  const zeros = () => Object.fromEntries(ids(spot, spot.rule.keys).map(({ value }) => [value, 0]));
  const value = model ? newRecord(model, starter) : isStatLine ? zeros() : startOf({ ...spot.rule, shape: spot.shape.item });
  const added = spot.insert(newKey(spot, nounOf(spot)), value);
  for (const key of starter.reveal ?? []) form.revealed.add(added.field(key).path);
  form.redraw(added);
  form.askForMissing(added);
}

async function addPicked(spot) {
  const { form } = spot;
  const shown = [...spot.keys, ...(spot.rule.every ? form.names.bands : [])];
  const picked = await pickOne(`Add ${withArticle(nounOf(spot))}`, ids(spot, keySort(spot)).filter(({ value }) => !shown.includes(value)));
  if (!picked) return;
  const field = spot.shape.item.kind === "value" && form.names.fields.find(({ name }) => name === picked.value);
  const start = field ? { number: 0, flag: true, list: [], map: [] }[field.type] ?? "" : startOf({ shape: spot.shape.item });
  const added = spot.insert(picked.value, spot.shape.item.kind === "number" ? 1 : start, picked.value === "hit" ? 0 : Infinity);
  form.redraw(added);
  form.askForMissing(added);
}
