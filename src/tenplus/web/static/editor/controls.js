// The control for any spot, chosen by its shape. Plain ones are drawn here.

import { h } from "../desk.js";
import { expressionBlank, idBlank, idsBlank } from "./blanks.js";
import { collection } from "./collections.js";
import { pickedChips } from "./layouts.js";
import { idsIn } from "./offers.js";
import { record } from "./records.js";
import { stepList } from "./steps.js";
import { placeBlank } from "./subjects.js";
import { idFor, numberOrText, titled } from "./values.js";

const NOT_IDS = ["template", "expression", "place"];
const holdsAnId = ({ rule }, { holds = "template" }) => Boolean(rule.picks) || !NOT_IDS.includes(holds);
const isListOfIds = (spot) => spot.shape.kind === "list" && spot.shape.item.kind === "text" && holdsAnId(spot, spot.shape.item);
const isProse = (spot) => spot.shape.kind === "text" && spot.shape.long && spot.rule.control !== "line";

/** Whether it needs the whole width, under its heading. */
export function isWide(spot) {
  if (spot.shape.kind === "record") return !spot.model.sentence;
  return (["list", "map"].includes(spot.shape.kind) && !isListOfIds(spot)) || spot.rule.shape.kind === "either";
}

/** `inline` is for a blank within a sentence. */
export function control(spot, { inline = false } = {}) {
  const { shape, rule } = spot;
  if (rule.shape.kind === "either") return collection(spot);
  switch (shape.kind) {
    case "record":
      return record(spot);
    case "list":
      if (shape.item.kind === "step") return stepList(spot, { invitesWords: rule.invitesWords });
      return isListOfIds(spot) ? idsBlank(spot) : collection(spot);
    case "map":
      return collection(spot);
    case "expression":
      // A text field starts as plain words.
      return spot.key === "default" && spot.parent.value?.type === "text" ? textBox(spot) : expressionBlank(spot);
    case "flag":
      return tickBox(spot);
    case "number":
      return numberBox(spot);
    case "choice":
      return dropDown(spot, shape.choices.map((value) => ({ value, label: rule.words?.[value] ?? String(value) })));
    case "value":
      return fieldValue(spot);
    default:
      if (shape.holds === "place") return placeBlank(spot);
      return holdsAnId(spot, shape) ? idBlank(spot) : textBox(spot, { inline });
  }
}

/** What to write when a box is emptied. */
const nothing = (spot) => (spot.isNeeded ? "" : undefined);

/** Whether it is a list's only step, and does nothing but say something. */
const isLoneWords = (step) => step.verb?.verb === "say" && step.keys.length === 1 && step.parent.keys.length === 1;

export function textBox(spot, { inline = false } = {}) {
  const { form, rule, shape } = spot;
  function oninput({ target }) {
    const text = shape.spelling && target.value ? idFor(target.value, shape.spelling, () => false) : target.value;
    // A step that says nothing is no step, but only the last can go without moving the others.
    if (!text && isLoneWords(spot.parent)) spot.parent.set(undefined);
    else spot.set(text || nothing(spot));
  }
  const placeholder = rule.placeholder ?? (rule.default || (inline && rule.label.toLowerCase()));
  const common = { "aria-label": rule.label, placeholder, oninput };
  if (rule.control === "colour") return form.focusable(spot, h("input", { ...common, type: "color", value: spot.shown }));
  const text = String(spot.value ?? "");
  const isLong = isProse(spot) || text.includes("\n") || spot.rule.shape.kind === "either";
  const box = isLong
    ? h("textarea", { ...common, rows: 1, class: "prose" }, text)
    : h("input", { ...common, value: text, autocomplete: "off" });
  if (isNameOfSomething(spot)) watchName(spot, box);
  return form.focusable(spot, box);
}

/** Whether it is what a part, or something with an id in one, is called. */
function isNameOfSomething({ form, key, parent }) {
  const hasId = parent.parent ? Boolean(parent.parent.shape.names?.spelling) : form.at.length > 0;
  return hasId && ["name", "label"].includes(key) && Boolean(parent.model) && form.canRename(parent);
}

function watchName(spot, box) {
  let old = spot.value;
  box.addEventListener("change", () => {
    if (!spot.value?.trim()) return;
    if (old && old !== spot.value) spot.form.onRetitled(spot, old);
    old = spot.value;
  });
}

function numberBox(spot) {
  const oninput = ({ target }) => spot.set(target.value.trim() ? numberOrText(target.value) : nothing(spot));
  const { label, default: usual } = spot.rule;
  const box = h("input", {
    class: "number", "aria-label": label, value: spot.value, placeholder: usual, autocomplete: "off", oninput,
  });
  return spot.form.focusable(spot, box);
}

function tickBox(spot) {
  const usual = spot.rule.required ? undefined : Boolean(spot.rule.default);
  const onchange = ({ target }) => spot.set(target.checked === usual ? undefined : target.checked);
  const tick = h("input", { type: "checkbox", checked: Boolean(spot.shown), onchange });
  return h("label", { class: "check" }, spot.form.focusable(spot, tick), spot.rule.label);
}

/** Other keys may depend on it, so the form is drawn again. */
function dropDown(spot, offers) {
  const { form, rule } = spot;
  const mayBeUnset = !rule.required && (rule.default ?? null) === null;
  const isListed = spot.shown === undefined || offers.some(({ value }) => value === spot.shown);
  const all = [...offers];
  if (mayBeUnset) all.unshift({ label: rule.unset ?? "—" });
  if (!isListed) all.push({ value: spot.shown, label: titled(spot.shown) });
  function onchange({ target }) {
    const { value } = all[target.selectedIndex];
    spot.set(value === rule.default ? undefined : value);
    form.redraw(spot);
  }
  const options = all.map(({ value, label }) => h("option", { selected: value === spot.shown }, label));
  return form.focusable(spot, h("select", { "aria-label": rule.label, onchange }, options));
}

function typeShownBy(value) {
  if (Array.isArray(value)) return "list";
  return typeof value === "boolean" ? "flag" : undefined;
}

/** What a field starts with. `rule.field` is that field, if the game has it. */
function fieldValue(spot) {
  const { field } = spot.rule;
  const type = typeShownBy(spot.value) ?? field?.type;
  const choices = () => (field ? idsIn(spot, field) : []);
  if (type === "flag") return tickBox(spot);
  if (type === "list" || type === "map") return pickedChips(spot, choices());
  if (type === "text") return choices().length ? dropDown(spot, choices()) : textBox(spot);
  // Where the type is not known, the box is wide enough for words too.
  const box = numberBox(spot);
  box.classList.toggle("number", type === "number");
  return box;
}
