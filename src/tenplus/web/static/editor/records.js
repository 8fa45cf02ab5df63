// A record of the schema, such as a move or a field: a row for each key that it uses, and a way to the others.

import { h } from "../desk.js";
import { control, isWide } from "./controls.js";
import { button, menu } from "./dialogs.js";
import { isGiven } from "./offers.js";
import { blanksOf, conditionOf, sentenceOf } from "./sentences.js";
import { titled } from "./values.js";

const TITLES = ["name", "label", "text", "tool"];

/** The key that holds what one of these is called. */
export const titleKey = (model) => TITLES.find((key) => model.keys[key] && (model.first?.includes(key) || model.keys[key].required));

/** What a key holds when it is first written. */
export function startOf({ shape, wants = "" }) {
  if (shape.kind === "expression") return ["number", "signed", "bonus", "dice"].includes(wants) ? 1 : "";
  return { list: [], either: [], map: {}, record: {}, flag: true, number: 0, choice: shape.choices?.[0] }[shape.kind] ?? "";
}

export function newRecord(model, starter = model.starters?.[0]) {
  const needed = Object.entries(model.keys).filter(([, rule]) => rule.required).map(([key, rule]) => [key, startOf(rule)]);
  return { ...Object.fromEntries(needed), ...structuredClone(starter?.value) };
}

/** The keys of an open record that are the game's fields: a catalogue entry's own, or what a choice gives. */
function fieldKeys(spot) {
  const { at, names } = spot.form;
  const kind = spot.parent ? "pc" : at[1];
  const fields = names.fields.filter((field) => field.on.includes(kind) && isGiven(spot.form, field));
  const rule = (field) => ({ label: spot.parent ? `Gives ${field.label}` : field.label, shape: { kind: "value" }, field, first: !spot.parent && !field.on.includes("pc") });
  const unknown = spot.keys.map((key) => [key, { label: titled(key), shape: { kind: "value" } }]);
  return [...new Map([...unknown, ...fields.map((field) => [field.name, rule(field)])])].filter(([key]) => !Object.hasOwn(spot.model.keys, key));
}

function keysOf(spot) {
  const { model, form } = spot;
  const listed = Object.entries(model.keys).filter(([key, rule]) => rule.control !== "hidden" && (spot.parent || !form.keys || form.keys.includes(key)));
  const keys = model.open ? listed.toSpliced(model.first.length, 0, ...fieldKeys(spot)) : listed;
  return keys.map(([key, rule]) => spot.field(key, rule));
}

/** Whether a key makes sense beside the others. */
function fits({ parent, key, rule }) {
  if (parent.model.one_of?.includes(key)) return false;
  if (rule.unless?.some((other) => parent.form.isInUse(parent.field(other)))) return false;
  const holds = ([other, values]) => (values === true ? parent.field(other).value !== undefined : values.includes(parent.field(other).shown));
  return !rule.only || Object.entries(rule.only).some(holds);
}

function isAlwaysShown(spot) {
  const { parent, form, key, rule } = spot;
  const first = [...(parent.model.first ?? []), ...((!parent.parent && parent.model.first_in?.[form.at[0]]) || [])];
  return rule.required || parent.verb?.verb === key || ((rule.first || first.includes(key)) && fits(spot));
}

export const isShown = (spot) => isAlwaysShown(spot) || spot.form.isInUse(spot);

/** An action for each key that is not shown. */
export function unusedKeys(spot, leftOut = []) {
  const unused = keysOf(spot).filter((key) => !isShown(key) && fits(key) && !leftOut.includes(key.key));
  return unused.map((key) => ({ label: key.rule.label, help: key.rule.help, group: spot.parent && "Add to it", run: () => spot.form.reveal(key) }));
}

export function keyRows(spot, leftOut = new Set()) {
  const rows = keysOf(spot).filter((key) => !leftOut.has(key.key) && isShown(key)).map(keyRow);
  return rows.length > 0 && h("div", { class: "keys" }, rows);
}

function keyRow(spot) {
  const { form, rule } = spot;
  const isTick = spot.shape.kind === "flag" || rule.field?.type === "flag";
  const isSet = spot.shape.kind === "record" && spot.value && !rule.required && !rule.default;
  const clear = (isSet || !(isTick || isAlwaysShown(spot))) && button("✕", () => form.clear(spot), { class: "quiet clear", "aria-label": `Remove “${rule.label}”` });
  const help = rule.help && !rule.bare && h("small", { class: "hint" }, rule.help);
  const heading = !rule.bare && !isTick && h(spot.parent.parent || !isWide(spot) ? "span" : "h2", { class: "key-name" }, rule.label);
  const kind = isTick || rule.bare ? "bare" : isWide(spot) ? "wide" : "narrow";
  const parts = kind === "wide" ? [heading, clear, help, control(spot)] : [heading, control(spot), clear, help];
  const row = h("div", { class: `key ${kind}`, role: kind === "wide" && "group", "aria-label": kind === "wide" && rule.label }, parts, form.notes(spot));
  return form.anchor(spot, row);
}

export const recordSentence = (spot) => h("div", { class: "sentence" }, sentenceOf(spot, spot.model.sentence), spot.model.keys.if && conditionOf(spot));

/** A record that is the part itself, or a key of another. Those in lists are drawn by collections.js. */
export function record(spot) {
  const { form, model, rule } = spot;
  if (spot.shown === undefined) return starter(spot);
  const more = () => unusedKeys(spot).length > 0 && button(spot.parent ? "+ More" : `+ More for this ${form.noun}`,
    () => menu(spot.parent ? rule.label : `More for this ${form.noun}`, unusedKeys(spot)), { class: "quiet adder" });
  return h("div", { class: "record" },
    model.sentence && recordSentence(spot),
    keyRows(spot, blanksOf(spot, model.sentence)),
    more());
}

function starter(spot) {
  function start() {
    spot.set(newRecord(spot.model));
    spot.form.redraw(spot);
  }
  return spot.form.focusable(spot, button(`+ ${spot.rule.start ?? "Add it"}`, start, { class: "quiet adder" }));
}
