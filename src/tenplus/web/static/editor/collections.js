// Lists and maps, other than steps: a row for each item, and a way to add one.

import { confirmed } from "../confirm.js";
import { h } from "../desk.js";
import { adder, hasTypedKeys, keySort, nounOf } from "./adders.js";
import { control, isWide, textBox } from "./controls.js";
import { button } from "./dialogs.js";
import { itemMenu } from "./items.js";
import { bandRows, numberGrid, statPills } from "./layouts.js";
import { ids } from "./offers.js";
import { keyRows, recordSentence, titleKey, unusedKeys } from "./records.js";
import { blanksOf } from "./sentences.js";
import { capital, idFor, isMap, titled } from "./values.js";

const LONGEST_CHIP = 40; // characters
const CHANGE_FORM =
  "Change how it is written? The rows’ words are kept, but not their numbers or anything else that the new way cannot say.";

export function collection(spot) {
  const forms = spot.rule.shape.kind === "either" && formSwitch(spot);
  return h("div", { class: "collection" }, forms, spot.shape.kind === "text" ? textBox(spot) : items(spot));
}

function items(spot) {
  const { shape, rule } = spot;
  if (shape.names?.holds === "stat") return statPills(spot);
  if (shape.kind === "map" && rule.every) return shape.item.kind === "number" ? numberGrid(spot) : bandRows(spot);
  if (fitsInALine(spot)) return h("div", { class: "chips" }, spot.keys.map((key) => chip(spot.item(key))), adder(spot));
  return [h("ul", { class: "plain items" }, inOrder(spot).map((key) => row(spot, key))), adder(spot)];
}

function fitsInALine({ shape, shown = [] }) {
  if (shape.kind !== "list") return false;
  const isShort = (item) => String(item).length <= LONGEST_CHIP;
  return shape.item.kind === "expression" || (shape.item.kind === "text" && !shape.item.long && shown.every(isShort));
}

/** A browser puts keys that are plain numbers first, so ranges are put back in order. */
function inOrder(spot) {
  const { keys } = spot;
  const start = (key) => parseInt(key, 10);
  const areRanges = hasTypedKeys(spot) && keys.every((key) => !isNaN(start(key)));
  const wereReordered = keys.some((key) => /^\d+$/.test(key));
  return areRanges && wereReordered ? keys.toSorted((one, other) => start(one) - start(other)) : keys;
}

function chip(spot) {
  const noun = nounOf(spot.parent);
  spot.rule.label = `${capital(noun)} ${spot.key + 1}`;
  const remove = button("✕", () => spot.form.remove(spot), { class: "quiet", "aria-label": `Remove ${noun} ${spot.key + 1}` });
  return spot.form.anchor(spot, h("span", { class: "chip-box" }, control(spot, { inline: true }), remove));
}

/** The spot of a row, and the label of its key if that is one of the game's ids. */
function itemOf(parent, key) {
  const sort = keySort(parent);
  const picked = sort && (ids(parent, sort).find(({ value }) => value === key)?.label ?? titled(key));
  const field = sort && parent.form.names.fields.find(({ name }) => name === key);
  const label = picked || parent.rule.item || capital(nounOf(parent));
  const spot = parent.item(key, { label, isPicked: Boolean(sort), field });
  if (!spot.model) spot.rule.noun = "item";
  return { spot, picked };
}

function row(parent, key) {
  const { form } = parent;
  const { spot, picked } = itemOf(parent, key);
  const lead = picked ? h("span", { class: "key-name" }, picked) : hasTypedKeys(parent) && keyBox(spot);
  const { line, body, title } = partsOf(spot);
  const called = title || picked || (typeof spot.value === "string" && spot.value);
  const name = called ? `“${called.slice(0, LONGEST_CHIP)}”` : `this ${nounOf(parent)}`;
  const menu = itemMenu(spot, name, () => (spot.model ? unusedKeys(spot) : []));
  const isBoxed = Boolean(body) || spot.model?.folded;
  const element = h("li", { class: `item ${isBoxed ? "boxed" : ""}` },
    h("div", { class: "item-head" }, lead, line, menu),
    form.notes(spot),
    body);
  return form.anchor(spot, element);
}

/** What goes on an item's first `line`, and in the `body` under it. A record leads with its sentence or its `title`. */
function partsOf(spot) {
  const { model } = spot;
  if (!model) return isWide(spot) ? { body: control(spot) } : { line: control(spot) };
  if (model.sentence) return { line: recordSentence(spot), body: keyRows(spot, blanksOf(spot, model.sentence)) };
  return titledParts(spot);
}

/** The key that says what a record is called, if it has one. */
function titleOf(spot) {
  const { model, parent } = spot;
  const key = model.one_of ? model.one_of.find((each) => typeof spot.value?.[each] === "string") : titleKey(model);
  if (!key) return undefined;
  const hasId = typeof spot.key === "string" && !hasTypedKeys(parent);
  return spot.field(key, { ...model.keys[key], placeholder: hasId ? titled(spot.key) : model.keys[key].label });
}

function titledParts(spot) {
  const { model, form } = spot;
  const title = titleOf(spot);
  const isOpen = !model.folded || form.revealed.has(spot.path);
  const line = [
    model.one_of && title && h("span", { class: "chip" }, title.rule.label),
    title && form.anchor(title, control(title)),
    model.folded && foldButton(spot, isOpen),
  ];
  if (!isOpen) return { line, title: title?.value };
  const rows = keyRows(spot, new Set([title?.key]));
  const openMenu = () => form.element(spot, "menu").click();
  const more = model.folded && unusedKeys(spot).length > 0 && button("+ More", openMenu, { class: "quiet adder" });
  return { line, body: (rows || more) && [rows, more], title: title?.value };
}

function foldButton(spot, isOpen) {
  const { form, model } = spot;
  function toggle() {
    if (!form.revealed.delete(spot.path)) form.revealed.add(spot.path);
    form.redraw(spot, "fold");
  }
  const element = button("", toggle, { class: "quiet fold", "aria-expanded": String(isOpen) });
  form.keepFresh(() => {
    element.textContent = `${summaryOf(spot)} ${isOpen ? "▴" : "▾"}`;
    element.setAttribute("aria-label", `Details of ${spot.value[titleKey(model)] || titled(spot.key)}`);
  });
  return form.focusable(spot, element, "fold");
}

/** A few words on a folded record, by the starter whose fixed choices it shares most of. */
function summaryOf({ model, value }) {
  const fixed = (starter) => Object.entries(starter.value).filter(([, each]) => typeof each !== "number");
  const has = ([key, each]) => (isMap(each) ? isMap(value[key]) : value[key] === each);
  const sortOf = (record) => record.type ?? model.keys.type?.default;
  const alike = (model.starters ?? []).filter((starter) => sortOf(starter.value) === sortOf(value) && fixed(starter).every(has));
  const [best] = alike.toSorted((one, other) => fixed(other).length - fixed(one).length);
  const range = typeof value.max === "number" ? `, ${value.min ?? 0} to ${value.max}` : "";
  return best ? `${best.short}${range}` : "Details";
}

/** The key is changed once it is typed in full, as each step on the way might be another's. */
function keyBox(spot) {
  const { form, parent } = spot;
  const { spelling } = parent.shape.names;
  function onchange({ target }) {
    const typed = target.value.trim().replace(/[−–—]/g, "-");
    const key = spelling && typed ? idFor(typed, spelling, () => false) : typed;
    if (key && !parent.keys.includes(key)) spot.rekey(key);
    else if (key !== spot.key) form.warn(spot, key ? `“${key}” is there already.` : "This cannot be blank.");
    target.value = spot.key;
  }
  const label = parent.rule.key ?? "Its name";
  const box = h("input", { class: "key-box", "aria-label": label, value: spot.key, autocomplete: "off", onchange });
  return form.focusable(spot, box, "key");
}

/** For what can be written as a list, as a map by range, or as one text. */
function formSwitch(spot) {
  const { shape, forms: labels } = spot.rule;
  function pill({ kind }, n) {
    const onchange = () => changeForm(spot, kind);
    const radio = h("input", { type: "radio", name: spot.path, checked: kind === spot.shape.kind, onchange });
    return h("label", { class: "pill" }, radio, labels?.[n] ?? capital(kind));
  }
  return h("div", { class: "pills" }, shape.forms.map(pill));
}

async function changeForm(spot, kind) {
  const { form, rule, value } = spot;
  const wordsKey = titleKey(form.shapes.models[rule.shape.forms[0].item.model]);
  const rows = typeof value === "string"
    ? value.split("\n").filter((line) => line.trim()).map((line) => ({ [wordsKey]: line }))
    : inOrder(spot).map((key) => value[key]);
  const written = {
    list: rows,
    text: rows.map((each) => each[wordsKey]).join("\n"),
    map: Object.fromEntries(rows.map((each, n) => [n + 1, each])),
  };
  const hasMoreThanWords = rows.some((each) => Object.keys(each).length > 1);
  const losesSome = rows.length > 0 && (isMap(value) || (kind === "text" && hasMoreThanWords));
  if (!losesSome || (await confirmed(CHANGE_FORM))) spot.set(written[kind]);
  form.redraw(spot);
}
