// Lists and maps, other than steps: a row for each item, and a way to add one.

import { confirmed } from "../confirm.js";
import { h } from "../desk.js";
import { adder, hasTypedKeys, keySort, nounOf } from "./adders.js";
import { control, isWide, textBox } from "./controls.js";
import { button, pickOrType } from "./dialogs.js";
import { itemMenu } from "./items.js";
import { ids } from "./offers.js";
import { keyRows, recordSentence, titleKey, unusedKeys } from "./records.js";
import { blanksOf } from "./sentences.js";
import { capital, idFor, isMap, titled } from "./values.js";

const LONGEST_CHIP = 40; // characters

export function collection(spot) {
  const forms = spot.rule.shape.kind === "either" && formSwitch(spot);
  return h("div", { class: "collection" }, forms, spot.shape.kind === "text" ? textBox(spot) : items(spot));
}

function items(spot) {
  const { shape, rule } = spot;
  if (shape.names?.holds === "stat") return statPills(spot);
  if (shape.kind === "map" && rule.every) return shape.item.kind === "number" ? numberGrid(spot) : bandRows(spot);
  const isShort = (item) => String(item).length <= LONGEST_CHIP;
  const inALine = shape.kind === "list" && (shape.item.kind === "expression" || (shape.item.kind === "text" && !shape.item.long && (spot.shown ?? []).every(isShort)));
  if (inALine) return h("div", { class: "chips" }, spot.keys.map((key) => chip(spot.item(key))), adder(spot));
  return [h("ul", { class: "plain items" }, inOrder(spot).map((key) => row(spot, key))), adder(spot)];
}

/** A browser puts keys that are plain numbers first, so ranges are put back in order. */
function inOrder(spot) {
  const start = (key) => parseInt(key, 10);
  const areRanges = hasTypedKeys(spot) && spot.keys.some((key) => /^\d+$/.test(key)) && spot.keys.every((key) => !isNaN(start(key)));
  return areRanges ? spot.keys.toSorted((one, other) => start(one) - start(other)) : spot.keys;
}

function chip(spot) {
  const noun = nounOf(spot.parent);
  spot.rule.label = `${capital(noun)} ${spot.key + 1}`;
  const remove = button("✕", () => spot.form.remove(spot), { class: "quiet", "aria-label": `Remove ${noun} ${spot.key + 1}` });
  return spot.form.anchor(spot, h("span", { class: "chip-box" }, control(spot, { inline: true }), remove));
}

/** A list such as starting gear, which may hold the same thing twice, and things that no catalogue has. */
export function pickedChips(spot, choices) {
  const { form } = spot;
  const values = [spot.value ?? []].flat();
  const write = (list) => {
    spot.set(list);
    form.redraw(spot);
  };
  const one = (value, n) => {
    const label = choices.find((choice) => choice.value === value)?.label ?? value;
    return h("span", { class: "chip on" }, label, button("✕", () => write(values.toSpliced(n, 1)), { class: "quiet small", "aria-label": `Remove ${label}` }));
  };
  async function add() {
    const picked = await pickOrType(spot.rule.label, choices);
    if (picked) write([...values, picked.value]);
  }
  return h("div", { class: "chips" }, values.map(one), form.focusable(spot, button("+ Add", add, { class: "quiet adder", "aria-label": `Add to ${spot.rule.label}` })));
}

function row(parent, key) {
  const { form } = parent;
  const sort = keySort(parent);
  const picked = sort && (ids(parent, sort).find(({ value }) => value === key)?.label ?? titled(key));
  const field = sort && form.names.fields.find(({ name }) => name === key);
  const spot = parent.item(key, { label: picked || parent.rule.item || capital(nounOf(parent)), isPicked: Boolean(sort), field });
  if (!spot.model) spot.rule.noun = "item";
  const lead = picked ? h("span", { class: "key-name" }, picked) : hasTypedKeys(parent) && keyBox(spot);
  const { line, body, name } = spot.model ? recordParts(spot) : isWide(spot) ? { body: control(spot) } : { line: control(spot) };
  const called = name || picked || (typeof spot.value === "string" && spot.value) || "";
  const menu = itemMenu(spot, called ? `“${called.slice(0, LONGEST_CHIP)}”` : `this ${nounOf(parent)}`, () => (spot.model ? unusedKeys(spot) : []));
  const isBoxed = Boolean(body) || spot.model?.folded;
  return form.anchor(spot, h("li", { class: `item ${isBoxed ? "boxed" : ""}` }, h("div", { class: "item-head" }, lead, line, menu), form.notes(spot), body));
}

/** A record in a list leads with its sentence or its name. */
function recordParts(spot) {
  const { model, form } = spot;
  if (model.sentence) return { line: recordSentence(spot), body: keyRows(spot, blanksOf(spot, model.sentence)) };
  const key = model.one_of?.find((each) => typeof spot.value?.[each] === "string") ?? (model.one_of ? undefined : titleKey(model));
  const title = key && spot.field(key, { ...model.keys[key], placeholder: typeof spot.key === "string" && !hasTypedKeys(spot.parent) ? titled(spot.key) : model.keys[key].label });
  const isOpen = !model.folded || form.revealed.has(spot.path);
  const line = [
    model.one_of && key && h("span", { class: "chip" }, title.rule.label),
    title && form.anchor(title, control(title)),
    model.folded && foldButton(spot, isOpen),
  ];
  const body = isOpen && keyRows(spot, new Set([key]));
  const more = isOpen && model.folded && unusedKeys(spot).length > 0 && button("+ More", () => form.element(spot, "menu").click(), { class: "quiet adder" });
  return { line, body: (body || more) && [body, more], name: title?.value };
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
    element.ariaLabel = `Details of ${spot.value[titleKey(model)] || titled(spot.key)}`;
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
  return form.focusable(spot, h("input", { class: "key-box", "aria-label": parent.rule.key ?? "Its name", value: spot.key, autocomplete: "off", onchange }), "key");
}

/** Which stats a roll can use, and with several, when each applies. */
function statPills(spot) {
  const { form } = spot;
  const known = ids(spot, "stat");
  const stats = [...known, ...spot.keys.filter((key) => !known.some(({ value }) => value === key)).map((value) => ({ value, label: titled(value) }))];
  const pill = ({ value, label }) => {
    function onchange({ target }) {
      spot.item(value).set(target.checked ? "" : undefined);
      form.redraw(spot.item(value), "pill");
    }
    return h("label", { class: "pill" }, form.focusable(spot.item(value), h("input", { type: "checkbox", checked: spot.keys.includes(value), onchange }), "pill"), `+${label}`);
  };
  const isExplained = spot.keys.length > 1 || Object.values(spot.shown ?? {}).some(Boolean);
  const when = ({ value, label }) => h("div", { class: "key narrow" },
    h("span", { class: "key-name" }, `+${label}`),
    control(spot.item(value, { label: `+${label}: ${spot.rule.item}`, placeholder: spot.rule.item })));
  return [
    h("div", { class: "pills", role: "group", "aria-label": spot.rule.label }, stats.map(pill)),
    !spot.parent.keys.length && h("small", { class: "hint" }, stats.length ? spot.parent.rule.empty : "The game has no stats yet, so it rolls +nothing."),
    isExplained && stats.filter(({ value }) => spot.keys.includes(value)).map(when),
  ];
}

function numberGrid(spot) {
  const labels = new Map([...spot.keys.map((key) => [key, titled(key)]), ...ids(spot, keySort(spot)).map(({ value, label }) => [value, label])]);
  const cell = ([key, label]) => h("label", {}, h("span", {}, label), spot.form.anchor(spot.item(key), control(spot.item(key, { label, required: false }))));
  return h("div", { class: "number-grid" }, [...labels].map(cell));
}

/** Each of the move's bands has a row, written or not. */
function bandRows(spot) {
  const { form } = spot;
  const labels = new Map(form.names.results);
  const order = [...spot.keys];
  form.names.bands.forEach((key, n, bands) => {
    const next = order.findIndex((other) => bands.indexOf(other) > n);
    if (!order.includes(key)) order.splice(next < 0 ? order.length : next, 0, key);
  });
  const band = (key) => {
    const isBand = form.names.bands.includes(key);
    const label = labels.get(key) ?? "";
    const result = spot.item(key, { label: `On ${key}`, required: false, invitesWords: true, order });
    const remove = !isBand && button("✕", () => form.clear(result), { class: "quiet clear", "aria-label": `Remove the result ${key}` });
    const [, range, name] = (label || key).match(/^(\S*\d\S*)?(.*)$/);
    const heading = range ? [h("b", {}, range), name] : h("b", {}, capital(name));
    return form.anchor(result, h("div", { class: "band-row", role: "group", "aria-label": `On ${key}` }, h("div", { class: "band-name" }, heading, remove), control(result), form.notes(result)));
  };
  return [order.map(band), adder(spot)];
}

/** For what can be written as a list, as a map by range, or as one text. */
function formSwitch(spot) {
  const { form, rule } = spot;
  const key = titleKey(form.shapes.models[rule.shape.forms[0].item.model]);
  async function change(kind) {
    const { value } = spot;
    const rows = typeof value === "string" ? value.split("\n").filter((line) => line.trim()).map((line) => ({ [key]: line })) : inOrder(spot).map((each) => value[each]);
    const losesSome = isMap(value) || (kind === "text" && rows.some((each) => Object.keys(each).length > 1));
    if (rows.length && losesSome && !(await confirmed("Change how it is written? The rows’ words are kept, but not their numbers or anything else that the new way cannot say."))) return form.redraw(spot);
    spot.set({ list: rows, text: rows.map((each) => each[key]).join("\n"), map: Object.fromEntries(rows.map((each, n) => [n + 1, each])) }[kind]);
    form.redraw(spot);
  }
  const pill = ({ kind }, n) => h("label", { class: "pill" },
    h("input", { type: "radio", name: spot.path, checked: kind === spot.shape.kind, onchange: () => change(kind) }), rule.forms?.[n] ?? capital(kind));
  return h("div", { class: "pills" }, rule.shape.forms.map(pill));
}
