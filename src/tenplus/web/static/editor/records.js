// A record of the schema, such as a move or a field: a row for each key that it uses, and a way to the others.

import { h } from "../desk.js";
import { control, isWide } from "./controls.js";
import { button, menu } from "./dialogs.js";
import { isGiven } from "./offers.js";
import { blanksOf, conditionOf, sentenceOf } from "./sentences.js";
import { titled } from "./values.js";

const TITLES = ["name", "label", "text", "tool"];

/** The key that holds what one of these is called. */
export function titleKey({ keys, first }) {
  return TITLES.find((key) => keys[key] && (first?.includes(key) || keys[key].required));
}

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
  const isAnEntry = !spot.parent;
  const kind = isAnEntry ? at[1] : "pc";
  const shape = { kind: "value" };
  const rules = new Map(spot.keys.map((key) => [key, { label: titled(key), shape }]));
  for (const field of names.fields.filter((each) => each.on.includes(kind) && isGiven(spot.form, each))) {
    const label = isAnEntry ? field.label : `Gives ${field.label}`;
    rules.set(field.name, { label, shape, field, first: isAnEntry && !field.on.includes("pc") });
  }
  return [...rules].filter(([key]) => !Object.hasOwn(spot.model.keys, key));
}

function keysOf(spot) {
  const { model, form } = spot;
  const isInThisPart = (key) => spot.parent || !form.keys || form.keys.includes(key);
  const listed = Object.entries(model.keys).filter(([key, rule]) => rule.control !== "hidden" && isInThisPart(key));
  const keys = model.open ? listed.toSpliced(model.first.length, 0, ...fieldKeys(spot)) : listed;
  return keys.map(([key, rule]) => spot.field(key, rule));
}

/** Whether a key makes sense beside the others. */
function fits({ parent, key, rule }) {
  if (parent.model.one_of?.includes(key)) return false;
  if (rule.unless?.some((other) => parent.form.isInUse(parent.field(other)))) return false;
  function holds([key, values]) {
    const other = parent.field(key);
    return values === true ? other.value !== undefined : values.includes(other.shown);
  }
  return !rule.only || Object.entries(rule.only).some(holds);
}

function isAlwaysShown(spot) {
  const { parent, form, key, rule } = spot;
  const firstHere = parent.parent ? undefined : parent.model.first_in?.[form.at[0]];
  const isFirst = rule.first || parent.model.first?.includes(key) || firstHere?.includes(key);
  return spot.isNeeded || (isFirst && fits(spot));
}

export const isShown = (spot) => isAlwaysShown(spot) || spot.form.isInUse(spot);

/** An action for each key that is not shown. */
export function unusedKeys(spot, leftOut = []) {
  const unused = keysOf(spot).filter((key) => !isShown(key) && fits(key) && !leftOut.includes(key.key));
  const group = spot.parent && "Add to it";
  return unused.map((key) => ({ label: key.rule.label, help: key.rule.help, group, run: () => spot.form.reveal(key) }));
}

export function keyRows(spot, leftOut = new Set()) {
  const rows = keysOf(spot).filter((key) => !leftOut.has(key.key) && isShown(key)).map(keyRow);
  return rows.length > 0 && h("div", { class: "keys" }, rows);
}

const isTick = ({ shape, rule }) => shape.kind === "flag" || rule.field?.type === "flag";

function clearButton(spot) {
  const { form, rule } = spot;
  const isOptionalRecord = spot.shape.kind === "record" && spot.value && !rule.required && !rule.default;
  const canGo = isOptionalRecord || !(isTick(spot) || isAlwaysShown(spot));
  return canGo && button("✕", () => form.clear(spot), { class: "quiet clear", "aria-label": `Remove “${rule.label}”` });
}

/** A bare row has no heading, a wide one has it above its control, and a narrow one beside it. */
function layoutOf(spot) {
  if (isTick(spot) || spot.rule.bare) return "bare";
  return isWide(spot) ? "wide" : "narrow";
}

function keyRow(spot) {
  const { form, rule } = spot;
  const layout = layoutOf(spot);
  const wide = layout === "wide";
  const isSection = wide && !spot.parent.parent;
  const heading = layout !== "bare" && h(isSection ? "h2" : "span", { class: "key-name" }, rule.label);
  const clear = clearButton(spot);
  const help = rule.help && !rule.bare && h("small", { class: "hint" }, rule.help);
  const parts = wide ? [heading, clear, help, control(spot)] : [heading, control(spot), clear, help];
  const attributes = { class: `key ${layout}`, role: wide && "group", "aria-label": wide && rule.label };
  return form.anchor(spot, h("div", attributes, parts, form.notes(spot)));
}

export function recordSentence(spot) {
  const { sentence, keys } = spot.model;
  return h("div", { class: "sentence" }, sentenceOf(spot, sentence), keys.if && conditionOf(spot));
}

/** A record that is the part itself, or a key of another. Those in lists are drawn by collections.js. */
export function record(spot) {
  const { model } = spot;
  if (spot.shown === undefined) return starter(spot);
  return h("div", { class: "record" },
    model.sentence && recordSentence(spot),
    keyRows(spot, blanksOf(spot, model.sentence)),
    unusedKeys(spot).length > 0 && moreButton(spot));
}

function moreButton(spot) {
  const words = spot.parent ? "More" : `More for this ${spot.form.noun}`;
  const title = spot.parent ? spot.rule.label : words;
  return button(`+ ${words}`, () => menu(title, unusedKeys(spot)), { class: "quiet adder" });
}

function starter(spot) {
  function start() {
    spot.set(newRecord(spot.model));
    spot.form.redraw(spot);
  }
  return spot.form.focusable(spot, button(`+ ${spot.rule.start ?? "Add it"}`, start, { class: "quiet adder" }));
}
